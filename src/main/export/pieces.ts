const PIECE_CHARACTERS = 2 ** 16;

/** Lines, each with its line end, joined into pieces of a size that is quick to write. */
export function* inPieces(lines: Iterable<string>): Generator<string> {
  let piece = '';
  for (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_CHARACTERS) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}
