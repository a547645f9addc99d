import { useAbility } from '@casl/react';
import { useCustom, useCustomMutation } from '@refinedev/core';
import { Alert, Button, Form, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOffered, type Ability } from '@platform/domain/ability';
import { formatDay } from '@platform/domain/dates';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { useSubmit } from '@platform/web/crud/form/use-submit';
import { Badge } from '@platform/web/layout/Badge';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Panel } from '@platform/web/layout/Page';
import { neededToPass, TRIES_PER_DAY, type Progress } from '../domain/quiz';
import { academy, ANSWERS, OPTION_FIELDS, type Answer } from '../resources/academy';
import { training } from '../resources/training';
import { useProgress } from './use-progress';

type Course = ApiRecord<typeof academy>;

/** antd marks the group as required, which only this role allows; its types omit `role`. */
const AS_GROUP = { role: 'radiogroup' };

function Outcome({ progress: { lastMark, pass, triesLeft } }: { progress: Progress }): ReactNode {
  const { t } = useTranslation();
  if (!pass || (pass.renewable && !lastMark.passed)) {
    // A pass whose training record the office has deleted counts for nothing.
    if (lastMark.passed) return null;
    const next =
      triesLeft > 0 ? t('academy.quiz.triesLeft', { count: triesLeft }) : t('errors.no_tries_left');
    return (
      <Alert type="warning" showIcon message={t('academy.quiz.failed', { ...lastMark })} description={next} />
    );
  }
  return (
    <Alert
      type={pass.renewable ? 'info' : 'success'}
      showIcon
      message={t('academy.quiz.passed', { ...lastMark, date: formatDay(pass.date) })}
      description={
        <>
          {pass.expiresOn && <p>{t('academy.quiz.validUntil', { date: formatDay(pass.expiresOn) })}</p>}
          <LinkButton to={recordPath(training, pass.trainingId)}>{t('academy.quiz.openRecord')}</LinkButton>
        </>
      }
    />
  );
}

function Questions({ course, answerKey }: { course: Course; answerKey?: Answer[] }): ReactNode {
  const { t } = useTranslation();
  return course.questions.map((question, index) => (
    <fieldset key={index} className="quiz-question">
      <legend>
        {index + 1}. {question.question}
      </legend>
      <Form.Item
        name={['answers', index, 'answer']}
        rules={[{ required: true, message: t('errors.required') }]}
      >
        <Radio.Group {...AS_GROUP} name={`question-${index}`} aria-label={question.question}>
          {ANSWERS.filter((answer) => question[OPTION_FIELDS[answer]]).map((answer) => (
            <Radio key={answer} value={answer}>
              {question[OPTION_FIELDS[answer]]}{' '}
              {answerKey?.[index] === answer && <Badge tone="primary">{t('academy.fields.answer')}</Badge>}
            </Radio>
          ))}
        </Radio.Group>
      </Form.Item>
    </fieldset>
  ));
}

/** It only collects the answers: the server marks them, and returns a score. */
export function Quiz({ course }: { course: Course }): ReactNode {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const { mutateAsync } = useCustomMutation();
  const progress = useProgress()(course.id);
  const source = `/api/academy/${course.id}`;
  const [revealed, setRevealed] = useState(false);
  const answerKey = useCustom<Answer[]>({
    url: `${source}/answer-key`,
    method: 'get',
    queryOptions: { enabled: revealed },
  }).query.data?.data;
  const [form] = Form.useForm<{ answers: { answer: Answer }[] }>();
  const { formProps, buttonProps } = useSubmit(form, ({ answers }) =>
    mutateAsync({ url: `${source}/complete`, method: 'post', values: { answers, version: course.version } }),
  );

  const total = course.questions.length;
  const isPassed = progress?.pass && !progress.pass.renewable;
  const isOpen = isOffered(ability, 'complete', academy, course) && !isPassed && progress?.triesLeft !== 0;
  const reveal = ability.can('update', academy.name) && (
    <Button onClick={() => setRevealed(!revealed)}>
      {revealed ? t('academy.quiz.hideKey') : t('academy.quiz.showKey')}
    </Button>
  );
  return (
    <Panel title={t('academy.fields.questions')} actions={reveal}>
      <div className="stack">
        {(!isPassed || revealed) && (
          <Form {...formProps} disabled={formProps.disabled || !isOpen}>
            <p className="muted">
              {t('academy.quiz.rules', {
                needed: neededToPass(total, course.passMark),
                total,
                tries: TRIES_PER_DAY,
              })}
            </p>
            <Questions course={course} answerKey={revealed ? answerKey : undefined} />
            {isOpen && <Button {...buttonProps}>{t('academy.actions.complete.label')}</Button>}
          </Form>
        )}
        {progress && <Outcome progress={progress} />}
      </div>
    </Panel>
  );
}
