// Quiet sounds, like a wooden xylophone. Each note is [semitones above the A at 440 Hz, start, length], in seconds.

const SOUNDS = {
  roll: { notes: [[-2, 0, 0.05], [3, 0.06, 0.05], [0, 0.13, 0.05], [5, 0.22, 0.1]], buzz: [8, 50, 8] },
  build: { notes: [[-14, 0, 0.12], [-9, 0.09, 0.25]], buzz: [18] },
  ruin: { notes: [[-9, 0, 0.18], [-11, 0.14, 0.18], [-18, 0.28, 0.4]], buzz: [30, 60, 30] },
  "sighting-1": { notes: [[3, 0, 0.25]], buzz: [8] },
  "sighting-2": { notes: [[3, 0, 0.2], [7, 0.08, 0.25]], buzz: [12] },
  "sighting-3": { notes: [[3, 0, 0.2], [7, 0.08, 0.2], [10, 0.16, 0.3]], buzz: [16] },
  bronze: { notes: [[-2, 0, 0.2], [3, 0.1, 0.5]], buzz: [25] },
  silver: { notes: [[3, 0, 0.2], [7, 0.1, 0.2], [12, 0.2, 0.5]], buzz: [20, 60, 25] },
  gold: { notes: [[7, 0, 0.2], [10, 0.09, 0.2], [15, 0.18, 0.2], [19, 0.27, 0.6]], buzz: [20, 50, 20, 50, 30] },
  diamond: { notes: [[10, 0, 0.2], [15, 0.07, 0.2], [19, 0.14, 0.2], [22, 0.21, 0.2], [27, 0.28, 0.8]], buzz: [20, 40, 20, 40, 60] },
  finish: { notes: [[3, 0, 0.25], [7, 0.12, 0.25], [10, 0.24, 0.25], [15, 0.36, 0.7]], buzz: [15, 90, 15, 90, 30] },
};
const VOLUME = 0.08;

let audio;
let rest = 0;

function strike([semitones, delay, length]) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

export function play(name) {
  if (navigator.userActivation?.hasBeenActive === false) return; // The browser would refuse, and complain.
  const { notes, buzz } = SOUNDS[name];
  navigator.vibrate?.(buzz);
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  notes.forEach(strike);
  clearTimeout(rest);
  rest = setTimeout(() => audio.suspend(), 5000); // A running context drains the battery even in silence.
}
