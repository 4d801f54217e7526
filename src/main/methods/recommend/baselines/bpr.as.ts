// Stochastic gradient steps of BPR. A triple is three whole numbers: a POI visited, its user and a POI not visited.
/* oxlint-disable no-loss-of-precision -- AssemblyScript has 64-bit literals. */
import { total } from './_factors.as';

export * from '../../math/_matmul.as';

/** The steps of this many triples are worked out from the same vectors, so that their reads overlap. */
const GROUP: usize = 8;
const ERRORS = memory.data(<i32>GROUP * 4, 16);
/** The addresses of each one's three vectors. */
const VECTORS = memory.data(<i32>GROUP * 12, 16);

/** A visit is a u64 with the POI in its low half and the user in its high half, so visits rise. */
function visitOf(user: u64, poi: u64): u64 {
  return (user << 32) | poi;
}

/** `filter` has 2^`bits` u64s. Each visit sets three bits in one of them, so a clear one proves that there is none. */
function wordOf(hash: u64, filter: usize, bits: u64): usize {
  return filter + (usize(hash >> (64 - bits)) << 3);
}

function marksOf(hash: u64): u64 {
  return ((<u64>1) << (hash >> 20)) | ((<u64>1) << (hash >> 26)) | ((<u64>1) << (hash >> 32));
}

export function fillFilter(visits: usize, count: usize, filter: usize, bits: u32): void {
  for (let at: usize = 0; at < count; at++) {
    const hash = load<u64>(visits + (at << 3)) * 0x9e3779b97f4a7c15;
    const word = wordOf(hash, filter, bits);
    store<u64>(word, load<u64>(word) | marksOf(hash));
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
    store<usize>(triple, visits + (usize(((drawn >> 32) * count) >> 32) << 3));
    store<u32>(triple, u32(((drawn & 0xffffffff) * poiCount) >> 32), 8);
  }
  // In a loop of their own, many of these reads overlap.
  for (let triple = triples; triple < end; triple += 12) store<u64>(triple, load<u64>(load<usize>(triple)));
  let kept = triples;
  for (let triple = triples; triple < end; triple += 12) {
    const rival = visitOf(load<u32>(triple, 4), load<u32>(triple, 8));
    const hash = rival * 0x9e3779b97f4a7c15;
    const missing = inline.always(marksOf(hash)) & ~load<u64>(inline.always(wordOf(hash, filter, bits)));
    if (!missing && isAmong(rival, visits, start)) continue;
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

function addLead(user: v128, poi: v128, rival: v128, sum: v128): v128 {
  return f32x4.relaxed_madd(user, f32x4.sub(poi, rival), sum);
}

/** How far the user's vector puts the POI's above the rival's. */
function leadOf(user: usize, poi: usize, rival: usize, width: usize): f32 {
  const end = user + width;
  let sum = f32x4.splat(0);
  do {
    sum = inline.always(addLead(v128.load(user), v128.load(poi), v128.load(rival), sum));
    sum = inline.always(addLead(v128.load(user, 16), v128.load(poi, 16), v128.load(rival, 16), sum));
    sum = inline.always(addLead(v128.load(user, 32), v128.load(poi, 32), v128.load(rival, 32), sum));
    sum = inline.always(addLead(v128.load(user, 48), v128.load(poi, 48), v128.load(rival, 48), sum));
    user += 64;
    poi += 64;
    rival += 64;
  } while (user < end);
  return inline.always(total(sum));
}

function moveEight(user: usize, poi: usize, rival: usize, step: v128, kept: v128, movesPois: bool): void {
  const u0 = v128.load(user),
    u1 = v128.load(user, 16);
  const p0 = v128.load(poi),
    p1 = v128.load(poi, 16);
  const r0 = v128.load(rival),
    r1 = v128.load(rival, 16);
  v128.store(user, f32x4.relaxed_madd(step, f32x4.sub(p0, r0), f32x4.mul(kept, u0)));
  v128.store(user, f32x4.relaxed_madd(step, f32x4.sub(p1, r1), f32x4.mul(kept, u1)), 16);
  if (!movesPois) return;
  v128.store(poi, f32x4.relaxed_madd(kept, p0, f32x4.mul(step, u0)));
  v128.store(poi, f32x4.relaxed_madd(kept, p1, f32x4.mul(step, u1)), 16);
  const back = f32x4.neg(step);
  v128.store(rival, f32x4.relaxed_madd(kept, r0, f32x4.mul(back, u0)));
  v128.store(rival, f32x4.relaxed_madd(kept, r1, f32x4.mul(back, u1)), 16);
}

/** Reads the start of some triples' vectors, so that it is in the cache in time. Storing the sum keeps the reads. */
function fetch(triple: usize, end: usize, users: usize, pois: usize, width: usize): void {
  let sum: u32 = 0;
  const second = min<usize>(width - 64, 64);
  for (; triple < end; triple += 12) {
    const poi = pois + load<usize>(triple) * width;
    const user = users + load<usize>(triple, 4) * width;
    const rival = pois + load<usize>(triple, 8) * width;
    sum += load<u32>(poi) + load<u32>(user) + load<u32>(rival);
    sum += load<u32>(poi + second) + load<u32>(user + second) + load<u32>(rival + second);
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
  for (const end = triples + 12 * count; triples < end; triples += 12 * GROUP) {
    const ahead = triples + 2 * 12 * GROUP;
    fetch(ahead, min<usize>(ahead + 12 * GROUP, end), users, pois, width);
    const bytes = min<usize>(12 * GROUP, end - triples);
    for (let at: usize = 0, error = ERRORS; at < bytes; at += 12, error += 4) {
      const triple = triples + at;
      const poi = pois + load<usize>(triple) * width;
      const user = users + load<usize>(triple, 4) * width;
      const rival = pois + load<usize>(triple, 8) * width;
      const bias =
        load<f32>(biases + (load<usize>(triple) << 2)) - load<f32>(biases + (load<usize>(triple, 8) << 2));
      store<usize>(at, poi, VECTORS);
      store<usize>(at, user, VECTORS + 4);
      store<usize>(at, rival, VECTORS + 8);
      store<f32>(error, inline.always(leadOf(user, poi, rival, width)) + bias);
    }
    for (let error = ERRORS; error < ERRORS + 4 * GROUP; error += 16)
      v128.store(error, f32x4.mul(f32x4.splat(rate), inline.always(logisticErrors(v128.load(error)))));
    for (let at: usize = 0, error = ERRORS; at < bytes; at += 12, error += 4) {
      let poi = load<usize>(at, VECTORS);
      let user = load<usize>(at, VECTORS + 4);
      let rival = load<usize>(at, VECTORS + 8);
      const step = v128.load32_splat(error);
      for (const last = user + width; user < last; user += 64, poi += 64, rival += 64) {
        inline.always(moveEight(user, poi, rival, step, kept, movesPois));
        inline.always(moveEight(user + 32, poi + 32, rival + 32, step, kept, movesPois));
      }
      if (!movesPois) continue;
      const poiBias = biases + (load<usize>(triples + at) << 2);
      const rivalBias = biases + (load<usize>(triples + at, 8) << 2);
      store<f32>(poiBias, keep * load<f32>(poiBias) + load<f32>(error));
      store<f32>(rivalBias, keep * load<f32>(rivalBias) - load<f32>(error));
    }
  }
}
