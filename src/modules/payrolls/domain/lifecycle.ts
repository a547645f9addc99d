import type { Action } from '@platform/domain/resource';

/** Payslips and settlements go through the same states. */
export const PAY_STATUSES = ['draft', 'approved', 'paid', 'voided'] as const;

/** Approved and not voided: what is, or was, owed. */
export const IN_FORCE = ['approved', 'paid'] as const;

export const LIFECYCLE_FIELDS = {
  status: { kind: 'choice', options: PAY_STATUSES, default: 'draft', readOnly: true },
  paidOn: { kind: 'date', readOnly: true },
  /** The payment date that marking it unpaid took away: the money may have left all the same. */
  oncePaidOn: { kind: 'date', readOnly: true },
  voidReason: { kind: 'text', readOnly: true },
} as const;

export const LIFECYCLE_ACTIONS = {
  approve: { when: { status: 'draft' }, doneWhen: { status: IN_FORCE } },
  recalculate: { when: { status: 'draft' } },
  pay: { input: { paidOn: { kind: 'date' } }, when: { status: 'approved' }, doneWhen: { status: 'paid' } },
  unpay: { when: { status: 'paid' }, doneWhen: { status: 'approved' } },
  void: {
    input: { reason: { kind: 'text', required: true } },
    when: { status: 'approved' },
    doneWhen: { status: 'voided' },
  },
  replace: { when: { status: 'voided' } },
} as const satisfies Record<string, Action>;

export const ADMIN_VERBS = ['delete', 'approve', 'pay', 'unpay', 'void'] as const;
export const OFFICE_VERBS = ['read', 'recalculate', 'replace'] as const;
