// Stochastic gradient steps of BPR. A triple is three whole numbers: a POI visited, its user and a POI not visited.
/* oxlint-disable no-loss-of-precision -- AssemblyScript has 64-bit literals. */
import { total } from './_factors.as';

export * from '../../math/_matmul.as';

/** The steps of this many triples are worked out from the same vectors, so that their reads overlap. */
const GROUP: usize = 8;
const ERRORS = memory.data(<i32>GROUP * 4, 16);

/** A visit is a u64 with the POI in its low half and the user in its high half, so visits rise. */
const visitOf = (user: u64, poi: u64): u64 => (user << 32) | poi;

/** `filter` has 2^`bits` bits. One is set for each visit, so a clear one proves that there is none. */
const placeOf = (visit: u64, bits: u64): usize => usize((visit * 0x9e3779b97f4a7c15) >> (64 - bits));

export function fillFilter(visits: usize, count: usize, filter: usize, bits: u32): void {
  for (let at: usize = 0; at < count; at++) {
    const place = placeOf(load<u64>(visits + (at << 3)), bits);
    store<u8>(filter + (place >> 3), load<u8>(filter + (place >> 3)) | (1 << u8(place & 7)));
  }
}

function isAmong(visit: u64, visits: usize, start: usize): bool {
  const range = start + (usize(visit >> 32) << 2);
  visits += load<usize>(range) << 3;
  for (let count = load<usize>(range, 4) - load<usize>(range); count > 1; count -= count >> 1) {
    const middle = visits + ((count >> 1) << 3);
    visits = select<usize>(middle, visits, load<u64>(middle) <= visit);
  }
  return load<u64>(visits) === visit;
}

/**
 * Makes draws `from` up to `to` of the seed's SplitMix64 stream: each a visit and a rival POI. Writes the triples in
 * which the user did not visit the rival, and gives their number.
 */
export function draw(
  start: usize,
  visits: usize,
  count: u32,
  filter: usize,
  bits: u32,
  poiCount: u32,
  seed: u32,
  from: f64,
  to: f64,
  triples: usize,
): usize {
  const end = triples + 12 * usize(to - from);
  let state = <u64>seed + <u64>from * 0x9e3779b97f4a7c15;
  for (let triple = triples; triple < end; triple += 12) {
    state += 0x9e3779b97f4a7c15;
    let drawn = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
    drawn = (drawn ^ (drawn >> 27)) * 0x94d049bb133111eb;
    drawn ^= drawn >> 31;
    store<u64>(triple, load<u64>(visits + (usize(((drawn >> 32) * count) >> 32) << 3)));
    store<u32>(triple, u32(((drawn & 0xffffffff) * poiCount) >> 32), 8);
  }
  let kept = triples;
  for (let triple = triples; triple < end; triple += 12) {
    const rival = visitOf(load<u32>(triple, 4), load<u32>(triple, 8));
    const place = placeOf(rival, bits);
    if ((load<u8>(filter + (place >> 3)) >> u8(place & 7)) & 1 && isAmong(rival, visits, start)) continue;
    store<u64>(kept, load<u64>(triple));
    store<u32>(kept, <u32>rival, 8);
    kept += 12;
  }
  return (kept - triples) / 12;
}

/** 1 / (1 + eˣ) for four values, within 1e-5. A series gives the sixteenth root of eˣ. */
function logisticErrors(leads: v128): v128 {
  const one = f32x4.splat(1);
  const x = f32x4.pmin(f32x4.pmax(f32x4.mul(leads, f32x4.splat(0.0625)), f32x4.splat(-1)), one);
  let power = f32x4.relaxed_madd(x, f32x4.splat(1.0 / 24), f32x4.splat(1.0 / 6));
  power = f32x4.relaxed_madd(
    x,
    f32x4.relaxed_madd(x, f32x4.relaxed_madd(x, power, f32x4.splat(0.5)), one),
    one,
  );
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  power = f32x4.mul(power, power);
  return f32x4.div(one, f32x4.relaxed_madd(power, power, one));
}

function addLead(user: usize, poi: usize, rival: usize, at: usize, sum: v128): v128 {
  return f32x4.relaxed_madd(v128.load(user + at), f32x4.sub(v128.load(poi + at), v128.load(rival + at)), sum);
}

function move(user: usize, poi: usize, rival: usize, step: v128, kept: v128, movesPois: bool): void {
  const u = v128.load(user);
  const p = v128.load(poi);
  const r = v128.load(rival);
  v128.store(user, f32x4.relaxed_madd(step, f32x4.sub(p, r), f32x4.mul(kept, u)));
  if (!movesPois) return;
  const shift = f32x4.mul(step, u);
  v128.store(poi, f32x4.relaxed_madd(kept, p, shift));
  v128.store(rival, f32x4.relaxed_madd(kept, r, f32x4.neg(shift)));
}

/** Reads each cache line of some triples' vectors, so that all are fetched at once. Storing the sum keeps the reads. */
function fetch(triple: usize, end: usize, users: usize, pois: usize, width: usize): void {
  let sum: u32 = 0;
  for (; triple < end; triple += 12) {
    const poi = pois + load<usize>(triple) * width;
    const user = users + load<usize>(triple, 4) * width;
    const rival = pois + load<usize>(triple, 8) * width;
    for (let at: usize = 0; at < width; at += 64)
      sum += load<u32>(poi + at) + load<u32>(user + at) + load<u32>(rival + at);
  }
  store<u32>(ERRORS, sum);
}

/** One step for each triple. */
export function descend(
  triples: usize,
  count: usize,
  users: usize,
  pois: usize,
  biases: usize,
  width: usize,
  rate: f32,
  lambda: f32,
  movesPois: bool,
): void {
  const keep: f32 = 1 - rate * lambda;
  const kept = f32x4.splat(keep);
  let fetched = triples;
  for (const end = triples + 12 * count; triples < end; triples += 12 * GROUP) {
    if (triples === fetched) {
      fetched = min<usize>(triples + 12 * 64, end);
      fetch(triples, fetched, users, pois, width);
    }
    const last = min<usize>(triples + 12 * GROUP, end);
    for (let triple = triples, error = ERRORS; triple < last; triple += 12, error += 4) {
      const poi = pois + load<usize>(triple) * width;
      const user = users + load<usize>(triple, 4) * width;
      const rival = pois + load<usize>(triple, 8) * width;
      let sum = f32x4.splat(0);
      for (let at: usize = 0; at < width; at += 64) {
        sum = inline.always(addLead(user, poi, rival, at, sum));
        sum = inline.always(addLead(user, poi, rival, at + 16, sum));
        sum = inline.always(addLead(user, poi, rival, at + 32, sum));
        sum = inline.always(addLead(user, poi, rival, at + 48, sum));
      }
      const bias =
        load<f32>(biases + (load<usize>(triple) << 2)) - load<f32>(biases + (load<usize>(triple, 8) << 2));
      store<f32>(error, inline.always(total(sum)) + bias);
    }
    for (let error = ERRORS; error < ERRORS + 4 * GROUP; error += 16)
      v128.store(error, f32x4.mul(f32x4.splat(rate), inline.always(logisticErrors(v128.load(error)))));
    for (let triple = triples, error = ERRORS; triple < last; triple += 12, error += 4) {
      const poi = pois + load<usize>(triple) * width;
      const user = users + load<usize>(triple, 4) * width;
      const rival = pois + load<usize>(triple, 8) * width;
      const step = v128.load32_splat(error);
      for (let at: usize = 0; at < width; at += 32) {
        inline.always(move(user + at, poi + at, rival + at, step, kept, movesPois));
        inline.always(move(user + at + 16, poi + at + 16, rival + at + 16, step, kept, movesPois));
      }
      if (!movesPois) continue;
      const poiBias = biases + (load<usize>(triple) << 2);
      const rivalBias = biases + (load<usize>(triple, 8) << 2);
      store<f32>(poiBias, keep * load<f32>(poiBias) + load<f32>(error));
      store<f32>(rivalBias, keep * load<f32>(rivalBias) - load<f32>(error));
    }
  }
}
