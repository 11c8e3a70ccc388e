// Between data coordinates and shares of a plot's area, measured from its bottom left corner.

export class Frame {
  constructor(figure, dimension) {
    this.ranges = [figure.layout.xaxis.range, figure.layout.yaxis.range].slice(0, dimension);
  }

  shares(point) {
    return this.ranges.map(([low, high], axis) => (point[axis] - low) / (high - low));
  }

  /** The nearest point in the frame, rounded to well under a pixel. */
  point(shares) {
    return this.ranges.map(([low, high], axis) => {
      const value = low + (high - low) * Math.min(Math.max(shares[axis], 0), 1);
      const decimals = 5 - Math.round(Math.log10(high - low));
      return Number(value.toFixed(Math.min(Math.max(decimals, 0), 100)));
    });
  }

  holds(point) {
    return this.shares(point).every((share) => share >= 0 && share <= 1);
  }
}
