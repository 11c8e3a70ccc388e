// The one thing that the browser computes: where a point stands against a union of closed balls.

/** Distances to the centres, the balls that cover the point, and its score over the threshold. */
export function measure(point, [centres, radii]) {
  const distances = centres.map((centre) =>
    Math.sqrt(centre.reduce((sum, x, axis) => sum + (x - point[axis]) ** 2, 0)),
  );
  const covering = [...radii.keys()].filter((ball) => distances[ball] <= radii[ball]);
  const score = Math.min(...distances.map((distance, ball) => distance && distance / radii[ball]));
  return { distances, covering, score, inside: covering.length > 0 };
}
