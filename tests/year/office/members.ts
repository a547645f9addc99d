/** Advances and capital, and those who join or leave. */
import { PROJECTS, TERMS } from '../story/cast';
import { membersOf } from './open-office';

const record = ({ admin, people }, who: string, date: string, amountCents: number, kind = 'advance') =>
  admin.create('advances', { userId: people[who].id, date, amountCents, kind });

export const memberWork = {
  advance: (office, { on, who, cents }) => record(office, who, on, cents),

  async moveAdvance(office, { from, to }) {
    const [last] = await office.admin.read(`/api/advances?userId=${office.people[from].id}&kind=advance`);
    await office.admin.act('advances', last.id, 'void');
    await record(office, to, last.date, last.amountCents);
  },

  async join(office, { on, who }) {
    await office.admin.update('users', office.people[who].id, { paysFee: true });
    await record(office, who, on, TERMS.capital, 'capital');
  },

  async leave(office, { who, project, successor }) {
    const { [who]: share, ...others } = PROJECTS[project].shares;
    const members = membersOf(office, { ...others, [successor]: share });
    await office.admin.update('projects', office.projects[project], { members });
    await office.admin.act('users', office.people[who].id, 'disable');
  },

  async squareUp(office, { on, who }) {
    const { balanceCents, capital } = await office.admin.read(
      `/api/users/${office.people[who].id}/statement`,
    );
    await record(office, who, on, Math.abs(balanceCents), balanceCents < 0 ? 'repayment' : 'advance');
    await record(office, who, on, capital.balanceCents, 'capital_refund');
  },

  anonymise: ({ admin, people }, { who }) => admin.act('users', people[who].id, 'anonymise'),
};
