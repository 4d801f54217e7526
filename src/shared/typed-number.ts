// A number as people type it into a control: 1,000 or 1 000 or 0,5.

const GROUPED = /^[1-9]\d{0,2}([,.' \u00a0\u202f’])\d{3}(\1\d{3})*$/;

/** Every number that the text may mean. A point before three digits is a decimal point wherever fractions are taken. */
export function readingsOf(typed: string, isWhole = false): number[] {
  const text = typed.trim();
  const asDecimal = Number(text.replace(',', '.') || NaN);
  const separator = GROUPED.exec(text)?.[1];
  if (!separator || (separator === '.' && !isWhole && !Number.isNaN(asDecimal))) return [asDecimal];
  const asThousands = Number(text.replaceAll(separator, ''));
  return isWhole || Number.isNaN(asDecimal) ? [asThousands] : [asThousands, asDecimal];
}
