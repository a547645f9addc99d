import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { OPENING_FIELDS, type OpeningStep } from '@modules/opening';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { ImportButton } from '@platform/web/crud/list/ImportButton';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { StepMark } from '@platform/web/layout/StepMark';
import { useDownload } from '@platform/web/providers/use-download';
import { MOVING_IN_URL, NUMBERING_FIELDS, type MovingIn } from '../domain/moving-in';
import { SHEETS, type Sheet } from './sheets';

interface StepProps {
  step: OpeningStep;
  move: MovingIn;
}

function SheetButtons({ name, resource, options, columns }: Sheet & { name: string }): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  const title = t('spreadsheets.importTitle', { name: t(`moving-in.steps.${name}.label`) });
  const template = { ...options, _fields: columns.join() };
  return (
    <>
      <Button onClick={() => void download(`/api/${resource.name}/import-template`, template)}>
        {t('moving-in.template')}
      </Button>
      <ImportButton
        resource={resource}
        preset={{ title, notice: t(`moving-in.steps.${name}.how`), options, columns }}
      />
    </>
  );
}

function Buttons({ step: { name, path }, move }: StepProps): ReactNode {
  const { t } = useTranslation();
  const sheet = SHEETS[name];
  const { ordinary, corrective } = move.numbering;
  if (sheet) return <SheetButtons name={name} {...sheet} />;
  if (name === 'day')
    return (
      <ActionButton
        owner="opening"
        label={t('moving-in.setDay')}
        url={`${MOVING_IN_URL}/day`}
        fields={OPENING_FIELDS}
        record={{ ...move }}
      />
    );
  if (name !== 'numbering') return <LinkButton to={path}>{t('common.open')}</LinkButton>;
  return (
    <ActionButton
      owner="moving-in"
      label={t('moving-in.goOn')}
      question={t('billing.hints.codeFormats')}
      url={`${MOVING_IN_URL}/numbering`}
      fields={NUMBERING_FIELDS}
      record={{ codeFormat: ordinary.format, correctiveFormat: corrective.format }}
    />
  );
}

function Incomplete({ incomplete }: MovingIn): ReactNode {
  const { t } = useTranslation();
  if (incomplete.length === 0) return null;
  return (
    <details>
      <summary>{t('moving-in.incomplete', { count: incomplete.length })}</summary>
      {incomplete.map(({ id, name, fields }) => (
        <div key={id}>
          <Link to={`${recordPath(users, id)}/edit`}>{name}</Link>:{' '}
          {fields.map((field) => fieldLabel(t, users.name, field)).join(', ')}
        </div>
      ))}
    </details>
  );
}

function Progress({ step: { name, path, count }, move }: StepProps): ReactNode {
  const { t } = useTranslation();
  if (name === 'day') return move.openingDay && <div>{formatDay(move.openingDay)}</div>;
  if (name === 'numbering')
    return move.numbering.ordinary.lastCode ? (
      Object.entries(move.numbering).map(
        ([kind, { lastCode, nextCode, goesOn }]) =>
          lastCode && (
            <div key={kind}>
              {t(goesOn ? 'moving-in.next' : 'moving-in.startsAgain', { lastCode, nextCode })}
            </div>
          ),
      )
    ) : (
      <Link to={path}>{t('moving-in.recordLast')}</Link>
    );
  return (
    <>
      {count > 0 && <Link to={path}>{t('moving-in.brought', { count })}</Link>}
      {name === 'members' && <Incomplete {...move} />}
    </>
  );
}

export function Step(props: StepProps): ReactNode {
  const { t } = useTranslation();
  const { name, isDone } = props.step;
  const state = isDone ? 'done' : 'pending';
  return (
    <li data-state={state}>
      <StepMark state={state} />
      <div>
        <strong>{t(`moving-in.steps.${name}.label`)}</strong>
        <div className="muted">{t(`moving-in.steps.${name}.why`)}</div>
        <Progress {...props} />
      </div>
      <span className="button-row">
        <Buttons {...props} />
      </span>
    </li>
  );
}
