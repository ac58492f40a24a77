// A cookie, because local storage belongs to one port and the demo takes a new port each time.
const COOKIE = 'mastermind-theme';
const YEAR_IN_SECONDS = 365 * 86_400;

export function prefersLight(): boolean {
  const chosen = new URLSearchParams(document.cookie.replaceAll('; ', '&')).get(COOKIE);
  return chosen ? chosen === 'light' : matchMedia('(prefers-color-scheme: light)').matches;
}

export function rememberTheme(light: boolean): void {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari offers the Cookie Store API only over HTTPS.
  document.cookie = `${COOKIE}=${light ? 'light' : 'dark'}; Max-Age=${YEAR_IN_SECONDS}; SameSite=Strict`;
}
