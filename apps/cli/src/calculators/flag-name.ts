/** An option as advice should name it here: `decimalComma` is `--decimal-comma`. */
export function flagName(option: string, value?: string): string {
  const flag = `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  return value === undefined ? flag : `${flag} ${value}`;
}
