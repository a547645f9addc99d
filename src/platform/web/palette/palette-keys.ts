/** Only in the browser: the server does not know the reader's keyboard. */
export const paletteKeys = (): string => (/Mac|iP(hone|ad|od)/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K');
