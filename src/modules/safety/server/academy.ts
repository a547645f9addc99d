import { AppError, conflict, refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { academy, OPTION_FIELDS, type Answer } from '../resources/academy';
import { takeQuiz, type Course } from './take-quiz';

/** The key is for those who write the quiz. */
const knowsKey = (ctx: Context): boolean => ctx.actor.ability.can('update', academy.name);

const withoutKey = (course: Course): Course => ({
  ...course,
  questions: course.questions.map(({ answer: _, ...question }) => question) as Course['questions'],
});

export async function readAnswerKey(ctx: Context, id: number): Promise<Answer[]> {
  const { questions } = await getRow(ctx, academy, id);
  if (!knowsKey(ctx)) throw new AppError(403, 'answer_key_private');
  return questions.map(({ answer }) => answer);
}

function problemsWith({ status, lessons, questions }: Values<typeof academy.fields>): FieldErrors {
  const errors: FieldErrors = {};
  for (const [index, question] of questions.entries()) {
    if (!question[OPTION_FIELDS[question.answer]]) errors[`questions.${index}.answer`] = 'no_such_option';
  }
  if (status === 'published' && lessons.length === 0) errors.lessons = 'course_incomplete';
  if (status === 'published' && questions.length === 0) errors.questions = 'course_incomplete';
  return errors;
}

export const academyBehaviour = defineBehaviour(academy, {
  async prepare(_, next) {
    refuseIfAny(problemsWith(next));
    return {};
  },
  present: async (ctx, courses) => (knowsKey(ctx) ? courses : courses.map(withoutKey)),
  actions: {
    publish(ctx, course) {
      if (course.lessons.length === 0 || course.questions.length === 0) throw conflict('course_incomplete');
      return changeRow(ctx, academy, course, { status: 'published' }, 'publish');
    },
    unpublish: (ctx, course) => changeRow(ctx, academy, course, { status: 'draft' }, 'unpublish'),
    async complete(ctx, course, { answers }) {
      const given = answers.map(({ answer }) => answer);
      await takeQuiz(ctx, course, given);
      return course;
    },
  },
});
