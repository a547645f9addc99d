/** What nodemailer adds to the error when the server has replied. */
interface Refusal {
  command: string;
  response: string;
  responseCode: number;
}

/** RFC 3463: the destination's address (5.1.x, less the sender's 7 and 8) or mailbox, and a domain with no route. */
const RECIPIENT_STATUS = /^5\.(1\.([1-4]|6|10)|2\.[1-4]|4\.4)$/;
/** RFC 3463: this message is too big, or its content cannot be carried. */
const MESSAGE_STATUS = /^5\.(3\.4|6\.\d+)$/;
/** RFC 3463: "other or undefined", which says no more than the reply code. */
const VAGUE_STATUS = /^5\.[0125]\.0$/;
/** RFC 5321, 4.2.3, and 556 from RFC 7504. */
const RECIPIENT_REPLIES = [501, 550, 551, 552, 553, 556];
const TOO_BIG = 552;
/** Servers also answer 550 and 553 to refuse us, and without an enhanced status only their words tell. */
const BLAMES_US = /relay|rcpthosts|sender|\bauth|log ?in|spf|blocked|blacklist/i;

const isRefusal = (error: unknown): error is Error & Refusal =>
  error instanceof Error && 'responseCode' in error && 'response' in error;

/**
 * Whether sending this mail again can never work. A refused login, sender or relay is not final, whatever
 * command it answers: servers often put off those refusals until RCPT, and the settings can be mended.
 */
export function isFinalRefusal(error: unknown): boolean {
  if (!isRefusal(error) || error.responseCode < 500) return false;
  const { command, response, responseCode } = error;
  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1];
  if (command === 'RCPT TO') {
    if (status && !VAGUE_STATUS.test(status)) return RECIPIENT_STATUS.test(status);
    return RECIPIENT_REPLIES.includes(responseCode) && !BLAMES_US.test(response.replace(/\S+@\S+/g, ''));
  }
  if (command === 'DATA' && RECIPIENT_STATUS.test(status ?? '')) return true;
  return (
    ['DATA', 'MAIL FROM'].includes(command) && (responseCode === TOO_BIG || MESSAGE_STATUS.test(status ?? ''))
  );
}
