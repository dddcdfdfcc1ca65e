// The little that static/css/alive.css can't do for the dinosaurs.
const HOP = { transform: ["none", "scale(1.05, .9)", "translateY(-9px) scale(.97, 1.06)", "scale(1.02, .97)", "none"] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// An endless animation would wake the page at every frame, but one that is waiting to start costs nothing.
addEventListener("animationend", ({ animationName, target }) => animationName === "blink" && target.getAnimations()[0]?.play());
for (const blinked of document.getAnimations()) if (blinked.animationName === "blink") blinked.play();

// The board's cells lie over a dinosaur, so no style could see a tap on it.
addEventListener("click", ({ clientX, clientY, target }) => {
  if (calm.matches || !target.closest?.(".art")) return;
  const enclosure = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".enclosure .pen"));
  enclosure?.parentNode.querySelector(".dino").animate(HOP, { duration: 450, easing: "ease-in-out" });
});
