// A dinosaur hops when it is tapped. The board's cells lie over it, so no style could see the tap.
const HOP = { transform: ["none", "scale(1.05, .9)", "translateY(-9px) scale(.97, 1.06)", "scale(1.02, .97)", "none"] };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

addEventListener("click", ({ clientX, clientY, target }) => {
  if (calm.matches || !target.closest?.(".art")) return;
  const enclosure = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".enclosure .pen"));
  enclosure?.parentNode.querySelector(".dino").animate(HOP, { duration: 450, easing: "ease-in-out" });
});
