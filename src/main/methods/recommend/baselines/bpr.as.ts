// Stochastic gradient steps of BPR. A triple is three whole numbers: a user, a POI visited and a POI not visited.
/* oxlint-disable no-loss-of-precision -- AssemblyScript has 64-bit literals. */
import { total } from './_factors.as';

export * from '../../math/_matmul.as';

let state: u64 = 1;

export function seed(value: u32): void {
  state = value;
}

/** A whole number below `count`, by SplitMix64. */
function below(count: u32): u32 {
  state += 0x9e3779b97f4a7c15;
  let bits = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return <u32>(((bits >> 32) * <u64>count) >> 32);
}

const at = (array: usize, index: u32): u32 => load<u32>(array + (index << 2));

/**
 * Draws `count` visits, each with a rival from the `spans[poi]` POIs from `firsts[poi]` on. Writes the triples
 * in which the user did not visit the rival, and gives their number.
 */
export function draw(
  start: usize,
  items: usize,
  owners: usize,
  visits: u32,
  firsts: usize,
  spans: usize,
  count: u32,
  triples: usize,
): u32 {
  const end = triples + 12 * count;
  for (let triple = triples; triple < end; triple += 12) {
    const visit = inline.always(below(visits));
    const poi = at(items, visit);
    store<u32>(triple, at(owners, visit));
    store<u32>(triple, poi, 4);
    store<u32>(triple, at(firsts, poi) + inline.always(below(at(spans, poi))), 8);
  }
  let kept = triples;
  for (let triple = triples; triple < end; triple += 12) {
    const user = load<u32>(triple);
    const rival = load<u32>(triple, 8);
    let from = at(start, user);
    for (let length = at(start, user + 1) - from; length > 1; length -= length >> 1)
      from += (length >> 1) & -(<u32>(at(items, from + (length >> 1)) <= rival));
    store<u64>(kept, load<u64>(triple));
    store<u32>(kept, rival, 8);
    kept += 12 * <u32>(at(items, from) !== rival);
  }
  return <u32>(kept - triples) / 12;
}

/** 1 / (1 + eˣ), within 1e-5: a series gives the sixteenth root of eˣ. */
function misorder(x: f32): f32 {
  const small =
    f32x4.extract_lane(f32x4.pmin(f32x4.pmax(f32x4.splat(x), f32x4.splat(-16)), f32x4.splat(16)), 0) * 0.0625;
  const square = small * small;
  let power: f32 = 1 + small + square * (0.5 + small * (1.0 / 6) + square * (1.0 / 24 + small * (1.0 / 120)));
  power *= power;
  power *= power;
  power *= power;
  return 1 / (1 + power * power);
}

/** One step for each triple. With `poiRate` 0, only the users move. */
export function descend(
  triples: usize,
  count: u32,
  users: usize,
  pois: usize,
  biases: usize,
  width: usize,
  userRate: f32,
  poiRate: f32,
  lambda: f32,
): void {
  const userKept = f32x4.splat(1 - userRate * lambda);
  const poiKept: f32 = 1 - poiRate * lambda;
  for (const end = triples + 12 * count; triples < end; triples += 12) {
    const user = users + load<usize>(triples) * width;
    const poi = pois + load<usize>(triples, 4) * width;
    const rival = pois + load<usize>(triples, 8) * width;
    const poiBias = biases + (load<u32>(triples, 4) << 2);
    const rivalBias = biases + (load<u32>(triples, 8) << 2);
    let even = f32x4.splat(0);
    let odd = even;
    for (let i: usize = 0; i < width; i += 32) {
      even = f32x4.relaxed_madd(
        v128.load(user + i),
        f32x4.sub(v128.load(poi + i), v128.load(rival + i)),
        even,
      );
      odd = f32x4.relaxed_madd(
        v128.load(user + i, 16),
        f32x4.sub(v128.load(poi + i, 16), v128.load(rival + i, 16)),
        odd,
      );
    }
    const lead = inline.always(total(f32x4.add(even, odd))) + load<f32>(poiBias) - load<f32>(rivalBias);
    const error = inline.always(misorder(lead));
    const userStep = f32x4.splat(userRate * error);
    const poiStep = f32x4.splat(poiRate * error);
    for (let i: usize = 0; i < width; i += 16) {
      const u = v128.load(user + i);
      const p = v128.load(poi + i);
      const r = v128.load(rival + i);
      v128.store(user + i, f32x4.relaxed_madd(userStep, f32x4.sub(p, r), f32x4.mul(userKept, u)));
      v128.store(poi + i, f32x4.relaxed_madd(poiStep, u, f32x4.mul(f32x4.splat(poiKept), p)));
      v128.store(rival + i, f32x4.relaxed_nmadd(poiStep, u, f32x4.mul(f32x4.splat(poiKept), r)));
    }
    store<f32>(poiBias, poiKept * load<f32>(poiBias) + poiRate * error);
    store<f32>(rivalBias, poiKept * load<f32>(rivalBias) - poiRate * error);
  }
}
