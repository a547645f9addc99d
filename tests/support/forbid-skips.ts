/** With FORBID_SKIPS set, as in CI, a test that could not run fails the run. It serves Vitest and Playwright alike. */
export default class ForbidSkips {
  private readonly skipped: string[] = [];

  onTestCaseResult(test) {
    if (test.result().state === 'skipped') this.skipped.push(test.fullName);
  }

  onTestRunEnd() {
    if (this.report()) process.exitCode = 1;
  }

  onTestEnd(test, result) {
    if (result.status === 'skipped') this.skipped.push(test.title);
  }

  onEnd() {
    return this.report() ? { status: 'failed' } : undefined;
  }

  private report() {
    const forbidden = Boolean(process.env.FORBID_SKIPS) && this.skipped.length > 0;
    if (forbidden) console.error(`These tests were skipped:\n${this.skipped.join('\n')}`);
    return forbidden;
  }
}
