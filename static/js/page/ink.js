import { getStroke, getStrokePoints } from "../../../runtime/perfect-freehand/index.mjs";

// A crayon has one width, and the ink must end under the finger.
const CRAYON = { thinning: 0, smoothing: 0.5, streamline: 0.25, simulatePressure: false, last: true };
const FEWEST = 8; // With fewer points the finger was quick, and smoothing would only cut its corners.

/** Path data round a stroke. */
export const outline = (points, size) => `M${getStroke(points, { ...CRAYON, size }).join("L")}Z`;

/** The stroke's middle line, without the finger's tremble. */
export function smoothed(points) {
  return points.length < FEWEST ? points : getStrokePoints(points, { ...CRAYON, size: 1 }).map(({ point }) => point);
}
