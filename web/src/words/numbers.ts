const FORMAT = new Intl.NumberFormat("en");

/** Both languages put commas between thousands. */
export function number(value: number): string {
  return FORMAT.format(value);
}

/** A number with an English noun. */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

/** An amount with its sign. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
