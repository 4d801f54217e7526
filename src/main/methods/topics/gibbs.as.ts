// One chain of collapsed Gibbs sampling. A token of tag w in document d takes topic k in proportion to
//
//     (n_wk + β) · pull_k,   where pull_k = (n_dk + α) / (n_k + Vβ) and the counts leave the token out.
//
// A tag lies in few topics, so the sum splits into a short part over the tag's slots and β · Σ pull,
// which is kept up to date. Most tokens keep their topic: that is tested first and changes no count,
// so all of a document's tokens of one tag share one sum. Every draw is from the exact conditional.

/** A tag's slots come in blocks: eight f32 counts, then their eight topics. A count of 0 marks a free slot. */
const BLOCK: usize = 64;
const SLOT_TOPIC: usize = 32;

// In these arrays, and in slots, a topic is its byte offset: four times its number.
const PER_TOPIC = 4 * 1024;
const NO_TOPIC: usize = PER_TOPIC;
const PULL = memory.data(PER_TOPIC, 64);
const IN_DOCUMENT = memory.data(PER_TOPIC, 64);
const SIZE = memory.data(PER_TOPIC, 64);
/** 1 / (n_k + Vβ), and 0 past the last topic. */
const INVERSE = memory.data(PER_TOPIC, 64);
/** The same with one token fewer, and one more: kept ready, so that no draw waits for a division. */
const INVERSE_BELOW = memory.data(PER_TOPIC, 64);
const INVERSE_ABOVE = memory.data(PER_TOPIC, 64);
/** n_wk · pull_k for each slot of the current tag. */
const WEIGHTS = memory.data(PER_TOPIC, 64);

/** A token is the address of its slot, then that of its tag. */
const TOKEN: usize = 8;
/** A tag is the address of its first block, then the end of its blocks in use. */
const TAG: usize = 8;

/** Windows onto these give a vector with 1 in one lane, and a mask over one topic or slot. */
const ONE_LANE = memory.data<f32>([0, 0, 0, 1, 0, 0, 0], 32);
const SKIP = memory.data(2 * PER_TOPIC + 64, 64);
store<i32>(SKIP + NO_TOPIC, -1);

const MULTIPLIER: u64 = ((<u64>0x5851f42d) << 32) + 0x4c957f2d;

/** From a long document's first token to its saved topic counts. */
let toSaved: usize;
let topicBytes: usize, alpha: f32, beta: f32, tagPrior: f32, randomState: u64;
let tokens: usize, tokensEnd: usize, tags: usize, tagsEnd: usize, documentStarts: usize, documentsEnd: usize;

export function allocate(bytes: usize): usize {
  return (heap.alloc(bytes + BLOCK) + BLOCK - 1) & ~(BLOCK - 1);
}

export function setPriors(topics: i32, onMixtures: f32, onTags: f32, vocabularySize: i32, seed: u32): void {
  topicBytes = 4 * topics;
  alpha = onMixtures;
  beta = onTags;
  tagPrior = onTags * <f32>vocabularySize;
  randomState = (<u64>seed) << 32;
}

/** Takes the i32 lists of each document's tags, and each tag's frequency. */
export function setDocuments(
  starts: usize,
  count: i32,
  items: usize,
  frequencies: usize,
  vocabularySize: i32,
): void {
  documentStarts = starts;
  documentsEnd = starts + 4 * count;
  tags = allocate(TAG * vocabularySize);
  tagsEnd = tags + TAG * vocabularySize;
  let bytes: usize = 0;
  for (let tag = tags; tag < tagsEnd; tag += TAG, frequencies += 4) {
    store<usize>(tag, bytes);
    // A moving token takes its new slot before it frees the old one, so there is always one to spare.
    bytes += BLOCK * (min(load<usize>(frequencies), topicBytes / 4) / 8 + 1);
  }
  const blocks = allocate(bytes);
  for (let tag = tags; tag < tagsEnd; tag += TAG) {
    store<usize>(tag, blocks + load<usize>(tag));
    store<usize>(tag, load<usize>(tag) + BLOCK, 4);
  }
  tokens = allocate(TOKEN * load<usize>(documentsEnd));
  tokensEnd = tokens + TOKEN * load<usize>(documentsEnd);
  toSaved = allocate(tokensEnd - tokens) - tokens;
  for (let token = tokens; token < tokensEnd; token += TOKEN, items += 4) {
    store<usize>(token, tags + TAG * load<usize>(items), 4);
  }
}

/** Gives each token a first topic, drawn given the tokens before it. */
export function begin(): void {
  for (let topic: usize = 0; topic < topicBytes; topic += 4) {
    store<f32>(topic, 1 / tagPrior, INVERSE);
    store<f32>(topic, 1 / (1 + tagPrior), INVERSE_ABOVE);
  }
  for (let document = documentStarts; document < documentsEnd; document += 4) {
    let token = tokens + TOKEN * load<usize>(document);
    let pullSum = enter(token, token);
    for (; token < tokens + TOKEN * load<usize>(document, 4); token += TOKEN) {
      const tag = load<usize>(token, 4);
      const slotSum = weigh(tag);
      let slot: usize = 0;
      while (!slot) {
        randomState = next(randomState);
        const drawn = fraction(randomState) * (slotSum + beta * <f32>pullSum);
        slot = choose(tag, pickSlot(tag, 0, drawn), NO_TOPIC, slotSum, drawn);
      }
      addToSlot(slot, 1);
      store<usize>(token, slot);
      pullSum += recount(load<usize>(slot, SLOT_TOPIC), 1);
    }
    exit(tokens + TOKEN * load<usize>(document), token);
  }
}

export function getTopics(assigned: usize): void {
  for (let token = tokens; token < tokensEnd; token += TOKEN, assigned += 2) {
    store<u16>(assigned, <u16>(load<usize>(load<usize>(token), SLOT_TOPIC) / 4));
  }
}

export function sweep(): void {
  trim();
  let random = randomState;
  for (let document = documentStarts; document < documentsEnd; document += 4) {
    let token = tokens + TOKEN * load<usize>(document);
    const end = tokens + TOKEN * load<usize>(document, 4);
    let pullSum = inline.always(enter(token, end));
    let weighedTag: usize = 0;
    let slotSum: f32 = 0;
    while (token < end) {
      const slot = load<usize>(token);
      const tag = load<usize>(token, 4);
      if (tag !== weighedTag) slotSum = inline.always(weigh((weighedTag = tag)));
      const topic = load<usize>(slot, SLOT_TOPIC);
      const count = load<f32>(slot);
      const pull = load<f32>(topic, PULL);
      const stay =
        (count - 1 + beta) * (load<f32>(topic, IN_DOCUMENT) - 1 + alpha) * load<f32>(topic, INVERSE_BELOW);
      const otherSlots = slotSum - count * pull;
      const leave = otherSlots + beta * (<f32>pullSum - pull);

      const whole = stay + leave;
      let drawn: f32;
      do {
        random = inline.always(next(random));
        drawn = inline.always(fraction(random)) * whole;
        token += TOKEN;
        if (load<usize>(token) !== slot) break;
      } while (drawn >= leave && token < end);
      // Picked before the test, which the processor often guesses wrong, so that the two waits overlap.
      const picked = inline.always(pickSlot(tag, slot, drawn));
      if (drawn >= leave) continue;

      const chosen = inline.always(choose(tag, picked, topic, otherSlots, drawn));
      if (!chosen) continue;
      inline.always(addToSlot(slot, -1));
      inline.always(addToSlot(chosen, 1));
      store<usize>(token - TOKEN, chosen);
      pullSum +=
        inline.always(recount(topic, -1)) + inline.always(recount(load<usize>(chosen, SLOT_TOPIC), 1));
      weighedTag = 0;
    }
    inline.always(exit(tokens + TOKEN * load<usize>(document), end));
  }
  randomState = random;
}

/** Takes out of use each tag's last block if it has emptied, as many do while the chain settles. */
function trim(): void {
  for (let tag = tags; tag < tagsEnd; tag += TAG) {
    const last = load<usize>(tag, 4) - BLOCK;
    if (last > load<usize>(tag) && !v128.any_true(v128.or(v128.load(last), v128.load(last, 16))))
      store<usize>(tag, last, 4);
  }
}

/** The slot that `drawn` falls on, leaving out the token's own if it has one. Past the tag's slots if there is none. */
function pickSlot(tag: usize, slot: usize, drawn: f32): usize {
  const first = load<usize>(tag);
  const bytes = (load<usize>(tag, 4) - first) / 2;
  const skipped = select<usize>((slot - first + (slot & 31)) / 2, NO_TOPIC, slot);
  const at = inline.always(pick(WEIGHTS, bytes, skipped, drawn, false));
  return first + 2 * at - (at & 31);
}

/** The `picked` slot, or that of another topic if `drawn` is past them all; or 0 if rounding made it overshoot. */
function choose(tag: usize, picked: usize, topic: usize, otherSlots: f32, drawn: f32): usize {
  if (drawn < otherSlots) {
    if (picked >= load<usize>(tag, 4)) return 0;
  } else {
    const at = inline.always(pick(PULL, topicBytes, topic, (drawn - otherSlots) / beta, true));
    if (at >= topicBytes) return 0;
    picked = inline.always(slotFor(tag, at));
  }
  return picked;
}

/** Stores four counts at once, as they are next loaded: a wide load would have to wait for a narrow store. */
function addToSlot(slot: usize, change: f32): void {
  const one = v128.load((slot & 12) ^ 12, ONE_LANE);
  v128.store(
    slot & ~15,
    change > 0 ? f32x4.add(v128.load(slot & ~15), one) : f32x4.sub(v128.load(slot & ~15), one),
  );
}

/** A linear congruential generator with Knuth's multiplier. Only its top bits are random enough to use. */
function next(random: u64): u64 {
  return random * MULTIPLIER + 1;
}

function fraction(random: u64): f32 {
  return <f32>(<i32>(random >>> 40)) * <f32>(2.0 ** -24);
}

/** Counts a document's topics and sets their pulls. Returns the sum of those. */
function enter(token: usize, end: usize): f64 {
  if (inline.always(isLong(token, end))) return inline.always(setPulls(token + toSaved, true));
  let pullSum = inline.always(setPulls(0, false));
  for (; token < end; token += TOKEN) {
    const topic = load<usize>(load<usize>(token), SLOT_TOPIC);
    const count = load<f32>(topic, IN_DOCUMENT) + 1;
    const inverse = load<f32>(topic, INVERSE);
    store<f32>(topic, count, IN_DOCUMENT);
    store<f32>(topic, (count + alpha) * inverse, PULL);
    pullSum += inverse;
  }
  return pullSum;
}

/** Sets every topic's count, to a saved one or 0, and its pull. Returns the sum of the pulls. */
function setPulls(saved: usize, isSaved: bool): f64 {
  const alphas = f32x4.splat(alpha);
  let sums = f32x4.splat(0);
  for (let topic: usize = 0, end = topicBytes; topic < end; topic += 16) {
    const counts = isSaved ? v128.load(saved + topic) : f32x4.splat(0);
    const pulls = f32x4.mul(isSaved ? f32x4.add(counts, alphas) : alphas, v128.load(topic, INVERSE));
    v128.store(topic, counts, IN_DOCUMENT);
    v128.store(topic, pulls, PULL);
    sums = f32x4.add(sums, pulls);
  }
  return <f64>inline.always(total(sums));
}

/** A document whose counts take less room than its tokens keeps them between sweeps; others count anew. */
function isLong(first: usize, end: usize): bool {
  return end - first >= topicBytes + 16;
}

function exit(first: usize, end: usize): void {
  if (!inline.always(isLong(first, end))) return;
  for (let topic: usize = 0; topic < topicBytes; topic += 16)
    v128.store(first + toSaved + topic, v128.load(topic, IN_DOCUMENT));
}

/** Adds 1 or -1 to a topic's counts. Returns the change in its pull. */
function recount(topic: usize, change: i32): f64 {
  const inDocument = load<f32>(topic, IN_DOCUMENT) + <f32>change;
  const size = load<i32>(topic, SIZE) + change;
  const ahead = topic + (change > 0 ? INVERSE_ABOVE : INVERSE_BELOW);
  const behind = topic + (change > 0 ? INVERSE_BELOW : INVERSE_ABOVE);
  const inverse = load<f32>(ahead);
  store<f32>(behind, load<f32>(topic, INVERSE));
  store<f32>(ahead, 1 / (<f32>(size + change) + tagPrior));
  const before = load<f32>(topic, PULL);
  const pull = (inDocument + alpha) * inverse;
  store<f32>(topic, inDocument, IN_DOCUMENT);
  store<i32>(topic, size, SIZE);
  store<f32>(topic, inverse, INVERSE);
  store<f32>(topic, pull, PULL);
  return <f64>pull - <f64>before;
}

/** Fills WEIGHTS for a tag, and returns their sum. */
function weigh(tag: usize): f32 {
  let block = load<usize>(tag);
  let sums = inline.always(weighBlock(block, 0));
  for (let at: usize = 32; (block += BLOCK) < load<usize>(tag, 4); at += 32)
    sums = f32x4.add(sums, inline.always(weighBlock(block, at)));
  return inline.always(total(sums));
}

function weighBlock(block: usize, at: usize): v128 {
  const low = inline.always(weighFour(block));
  const high = inline.always(weighFour(block + 16));
  v128.store(at, low, WEIGHTS);
  v128.store(at, high, WEIGHTS + 16);
  return f32x4.add(low, high);
}

function weighFour(slots: usize): v128 {
  let pulls = v128.load32_zero(load<usize>(slots, SLOT_TOPIC), PULL);
  pulls = v128.load32_lane(load<usize>(slots, SLOT_TOPIC + 4), pulls, 1, PULL);
  pulls = v128.load32_lane(load<usize>(slots, SLOT_TOPIC + 8), pulls, 2, PULL);
  pulls = v128.load32_lane(load<usize>(slots, SLOT_TOPIC + 12), pulls, 3, PULL);
  return f32x4.mul(v128.load(slots), pulls);
}

/**
 * The offset of the weight at which the running sum passes `drawn`, leaving out the one at `skipped`; else `bytes`
 * or more. A few weights are quicker to read to their end than to stop where the processor cannot foresee.
 */
function pick(weights: usize, bytes: usize, skipped: usize, drawn: f32, stopsEarly: bool): usize {
  const mask = NO_TOPIC - skipped;
  let left = f32x4.splat(drawn);
  let at: usize = 0;
  let found: usize = 0;
  let passedBefore = 0;
  do {
    const low = inline.always(runningSums(v128.andnot(v128.load(weights + at), v128.load(mask + at, SKIP))));
    const high = f32x4.add(
      inline.always(runningSums(v128.andnot(v128.load(weights + at, 16), v128.load(mask + at, SKIP + 16)))),
      v128.shuffle<f32>(low, low, 3, 3, 3, 3),
    );
    const passed = i32x4.bitmask(f32x4.gt(low, left)) | (i32x4.bitmask(f32x4.gt(high, left)) << 4);
    found = select<usize>(found, at + 4 * ctz(passed), passedBefore);
    if (stopsEarly && passed) break;
    passedBefore |= passed;
    left = f32x4.sub(left, v128.shuffle<f32>(high, high, 3, 3, 3, 3));
    at += 32;
  } while (at < bytes);
  return found;
}

/** A tag's slot for a topic: the one it has, else a free one, else the first of a new block. */
function slotFor(tag: usize, topic: usize): usize {
  const end = load<usize>(tag, 4);
  const wanted = i32x4.splat(<i32>topic);
  let free: usize = end;
  for (let block = load<usize>(tag); block < end; block += BLOCK) {
    const empty = inline.always(matches(block, i32x4.splat(0)));
    const held = inline.always(matches(block + SLOT_TOPIC, wanted)) & ~empty;
    if (held) return block + 4 * ctz(held);
    if (empty && free === end) free = block + 4 * ctz(empty);
  }
  if (free === end) {
    store<usize>(tag, end + BLOCK, 4);
  }
  store<usize>(free, topic, SLOT_TOPIC);
  return free;
}

/** One bit for each of eight words that equals `wanted`. */
function matches(words: usize, wanted: v128): i32 {
  return (
    i32x4.bitmask(i32x4.eq(v128.load(words), wanted)) |
    (i32x4.bitmask(i32x4.eq(v128.load(words, 16), wanted)) << 4)
  );
}

function runningSums(values: v128): v128 {
  const pairs = f32x4.add(values, i64x2.shl(values, 32));
  return f32x4.add(pairs, v128.shuffle<f32>(f32x4.splat(0), pairs, 0, 0, 5, 5));
}

function total(values: v128): f32 {
  const pairs = f32x4.add(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}
