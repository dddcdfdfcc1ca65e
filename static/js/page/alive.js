// The little that static/css/alive.css can't do for the dinosaurs.
const HOP = { transform: ["none", "scale(1.05, .9)", "translateY(-9px) scale(.97, 1.06)", "scale(1.02, .97)", "none"] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// An endless animation would wake the page at every frame, but one that is waiting to start costs nothing.
addEventListener("animationend", ({ animationName, target }) => animationName === "blink" && target.getAnimations()[0]?.play());
for (const blinked of document.getAnimations()) if (blinked.animationName === "blink") blinked.play();

function hop(x, y) {
  const pen = document.elementsFromPoint(x, y).find((element) => element.matches(".enclosure:not(.held) .pen"));
  pen?.parentNode.querySelector(".dino").animate(HOP, { duration: 450, easing: "ease-in-out" });
}

// The board's cells lie over a dinosaur, so no style could see a tap on it.
addEventListener("click", ({ clientX, clientY, target }) => {
  if (calm.matches || !target.closest?.(".art")) return;
  // After the paint, since looking would force a layout while the player waits.
  requestAnimationFrame(() => setTimeout(hop, 0, clientX, clientY));
});
