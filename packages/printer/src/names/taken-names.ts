/** A state of {@link TakenNames} to go back to. */
export interface TakenMark {
  readonly numStems: number;
  readonly nextSuffix: number;
}

const SUFFIXED = /^(.*)_(0|[1-9]\d{0,8})$/;

/** The names in use. One counter gives all suffixes, so a suffixed name is found by its number, without hashing it. */
export class TakenNames {
  private readonly stems = new Set<string>();
  private readonly stemsInOrder: string[] = [];
  /** The stem that got each suffix. */
  private readonly bySuffix: (string | undefined)[] = [];
  private nextSuffix = 0;
  /** Whether any stem has had the form of a suffixed name, so that the two kinds can clash. */
  private mayClash = false;

  /** Takes `stem`, or if that is in use, `stem_N`. */
  take(stem: string): string {
    if (!this.stems.has(stem) && !this.isTakenAsSuffixed(stem)) {
      this.stems.add(stem);
      this.stemsInOrder.push(stem);
      return stem;
    }
    while (this.mayClash && this.stems.has(`${stem}_${this.nextSuffix}`)) this.nextSuffix++;
    this.bySuffix[this.nextSuffix] = stem;
    return `${stem}_${this.nextSuffix++}`;
  }

  mark(): TakenMark {
    return { numStems: this.stemsInOrder.length, nextSuffix: this.nextSuffix };
  }

  /** Frees the names taken since `mark`. */
  release({ numStems, nextSuffix }: TakenMark, reusesSuffixes: boolean): void {
    while (this.stemsInOrder.length > numStems) this.stems.delete(this.stemsInOrder.pop() ?? "");
    if (this.bySuffix.length > nextSuffix) this.bySuffix.length = nextSuffix;
    if (reusesSuffixes) this.nextSuffix = nextSuffix;
  }

  private isTakenAsSuffixed(name: string): boolean {
    const match = name.includes("_") ? SUFFIXED.exec(name) : null;
    if (!match) return false;
    this.mayClash = true;
    return this.bySuffix[Number(match[2])] === match[1];
  }
}
