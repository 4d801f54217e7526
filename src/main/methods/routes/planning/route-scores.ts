// How well a recommended route agrees with a real one, as Chen, Ong and Xie (CIKM 2016) measure it.

/** Over the POIs, in any order. */
export function pointsF1<Stop>(real: Stop[], recommended: Stop[]): number {
  const shared = real.filter((stop) => recommended.includes(stop)).length;
  return (2 * shared) / (real.length + recommended.length);
}

/** Over all ordered pairs of POIs, adjacent or not. As published, a pair that a route repeats counts each time. */
export function pairsF1<Stop>(real: Stop[], recommended: Stop[]): number {
  const places = recommended.map((stop) => real.indexOf(stop)).filter((place) => place >= 0);
  let shared = 0;
  places.forEach((place, at) => (shared += places.slice(at + 1).filter((later) => later > place).length));
  const pairs = ({ length }: Stop[]): number => (length * (length - 1)) / 2;
  return (2 * shared) / (pairs(real) + pairs(recommended));
}
