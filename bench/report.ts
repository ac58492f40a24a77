export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** The median, then the least and the greatest. */
export function spread(values: readonly number[], decimals = 0): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)];
  return `${figure(middle, decimals)} (${figure(least, decimals)} to ${figure(most, decimals)})`;
}

export function megabytes(bytes: number): string {
  return figure(bytes / 2 ** 20, 1);
}

/** Prints a Markdown table whose first row is its head. */
export function printTable(caption: string, [head = [], ...rows]: readonly (readonly string[])[]): void {
  const widths = head.map((title, i) => Math.max(3, title.length, ...rows.map((row) => row[i]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, i) => (cells[i] ?? '').padEnd(width)).join(' | ')} |`;
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line);
  console.log(`\n${caption}\n\n${lines.join('\n')}\n`);
}
