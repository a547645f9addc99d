import type { Generated } from 'kysely';
import type { Day } from '@platform/domain/dates';
import { AppError, conflict, invalid } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { insertRow } from '@platform/server/crud/write-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import { markQuiz, TRIES_PER_DAY, type Progress } from '../domain/quiz';
import { addMonths, validityOn } from '../domain/validity';
import { OPTION_FIELDS, type academy, type Answer } from '../resources/academy';
import { training } from '../resources/training';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** Scores alone: the answers given are not kept, so that a perfect attempt is no copy of the key. */
    quiz_attempts: {
      id: Generated<number>;
      academyId: number;
      userId: number;
      date: Day;
      correct: number;
      total: number;
      passed: 0 | 1;
    };
  }
}

export type Course = Row<typeof academy>;

/** The actor's own standing in each course that they have tried. */
export async function readProgress(ctx: Context): Promise<Progress[]> {
  const day = await today(ctx);
  const userId = ctx.actor.id;
  const records = await getRowsUnchecked(ctx, training, { userId });
  const attempts = await ctx.db
    .selectFrom('quiz_attempts')
    .selectAll()
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();
  const lastAttempts = new Map(attempts.map((attempt) => [attempt.academyId, attempt]));
  return [...lastAttempts.values()].map(({ academyId, correct, total, passed }) => {
    const triedToday = attempts.filter((attempt) => attempt.academyId === academyId && attempt.date === day);
    const record = records.findLast((each) => each.academyId === academyId);
    return {
      academyId,
      lastMark: { correct, total, passed: Boolean(passed) },
      triesLeft: TRIES_PER_DAY - triedToday.length,
      pass: record && {
        trainingId: record.id,
        date: record.date,
        expiresOn: record.expiresOn,
        renewable: record.date < day && validityOn(day, record.expiresOn) !== 'valid',
      },
    };
  });
}

async function recordPass(ctx: Context, course: Course, date: Day): Promise<void> {
  await insertRow(ctx, training, {
    userId: ctx.actor.id,
    course: course.title,
    topic: course.topic,
    date,
    hours: course.hours,
    provider: (await loadSettings(ctx, organisation)).name,
    expiresOn: course.validMonths ? addMonths(date, course.validMonths) : null,
    academyId: course.id,
    acknowledgedAt: ctx.now.toISOString(),
  });
}

/** The caller holds the course's lock, so attempts sent at once are counted one after another. */
export async function takeQuiz(ctx: Context, course: Course, given: Answer[]): Promise<void> {
  if (given.length !== course.questions.length) throw invalid({ answers: 'answer_every_question' });
  const stray = given.findIndex((answer, index) => !course.questions[index]?.[OPTION_FIELDS[answer]]);
  if (stray >= 0) throw invalid({ [`answers.${stray}.answer`]: 'no_such_option' });

  const progress = (await readProgress(ctx)).find(({ academyId }) => academyId === course.id);
  if (progress?.pass && !progress.pass.renewable) throw conflict('course_already_passed');
  if (progress && progress.triesLeft <= 0) throw new AppError(429, 'no_tries_left');

  const date = await today(ctx);
  const key = course.questions.map(({ answer }) => answer);
  const mark = markQuiz(key, given, course.passMark);
  await ctx.db
    .insertInto('quiz_attempts')
    .values({ ...mark, passed: mark.passed ? 1 : 0, academyId: course.id, userId: ctx.actor.id, date })
    .execute();
  if (mark.passed) await recordPass(ctx, course, date);
}
