/** Gives names the numbers 0, 1, 2 and so on, in order of first appearance. */
export class Numbering<Name = string> {
  /** Each name, at its number. */
  readonly names: Name[] = [];
  readonly #numbers = new Map<Name, number>();

  constructor(names: Iterable<Name> = []) {
    for (const name of names) this.add(name);
  }

  /** The name's number, which is the next free one if the name is new. */
  add(name: Name): number {
    let number = this.#numbers.get(name);
    if (number === undefined) this.#numbers.set(name, (number = this.names.push(name) - 1));
    return number;
  }

  get(name: Name): number | undefined {
    return this.#numbers.get(name);
  }
}
