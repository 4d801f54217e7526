// Quotes a word so that a shell passes it on unchanged.

export const SHELLS = { posix: 'sh', powershell: 'PowerShell', cmd: 'cmd.exe' };
export type Shell = keyof typeof SHELLS;

/** Those that a user of this system may paste into, the usual one first. */
export const shellsOn = (platform: string): Shell[] =>
  platform === 'win32' ? ['powershell', 'cmd'] : ['posix'];

/** PowerShell reads a bare comma as a list, `@` as a splat, and `-a.b` as two words. */
const BARE_ON_WINDOWS = /^(--[\w-]+|\w[\w+=:./\\-]*)$/;

/** Windows programs read backslashes before a quote as escapes. cmd.exe expands `%` even within quotes. */
const forCmd = (word: string): string =>
  word
    .split('%')
    .map((part) => `"${part.replaceAll(/(\\*)("|$)/g, '$1$1$2$2')}"`)
    .join('^%');

/** Double quotes wherever they do, since cmd.exe knows no others. Curly quotes count as quotes. */
const forPowerShell = (word: string): string =>
  /[$`"“”„]/.test(word) ? `'${word.replaceAll(/['‘’‚‛]/g, '$&$&')}'` : `"${word}"`;

export function quoteFor(shell: Shell, word: string): string {
  if (shell === 'posix') return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  if (BARE_ON_WINDOWS.test(word)) return word;
  return shell === 'cmd' ? forCmd(word) : forPowerShell(word);
}
