import { PaperClipOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { canOn, type Ability } from '@platform/domain/ability';
import {
  byKind,
  isEmptyValue,
  type AnyValues,
  type ByKind,
  type Field,
  type FileField,
} from '@platform/domain/fields';
import { formatValue } from '@platform/domain/format-value';
import { resourceNamed } from '@platform/domain/registry';
import { recordPath } from '@platform/domain/resource';
import { Badge, useToneOf } from '../../layout/Badge';
import { useDownload } from '../../providers/use-download';
import { usePicture } from '../../providers/use-picture';
import { useReader } from '../../runtime';

export interface FieldValueProps {
  /** The resource or settings group whose texts apply. */
  owner: string;
  name: string;
  field: Field;
  /** The record, or the child row, that holds the value. */
  record: AnyValues;
  /** The API path of the record, through which its files are read. */
  source: string;
}

export const sourceOf = (resourceName: string, record: { id: number }): string =>
  `/api/${resourceName}/${record.id}`;

export const isNumeric = (field: Field): boolean =>
  ['integer', 'decimal', 'money', 'percent'].includes(field.kind);

export function Picture({
  path,
  alt,
  width = 480,
}: {
  path: string;
  alt: string;
  width?: number;
}): ReactNode {
  const url = usePicture(path, width);
  return <span className="picture">{url && <img src={url} alt={alt} />}</span>;
}

function FileLink({ field, path, text }: { field: FileField; path: string; text: string }): ReactNode {
  const download = useDownload();
  return (
    <>
      {field.accept === 'image' && <Picture path={path} alt="" width={240} />}
      <button type="button" className="link-button" onClick={() => void download(path)}>
        <PaperClipOutlined aria-hidden /> {text}
      </button>
    </>
  );
}

function RecordLink({ to, id, text }: { to: string; id: number; text: string }): ReactNode {
  const target = resourceNamed(to);
  // A member reads the names on their rows, but often not the records behind them.
  const opens = canOn(useAbility<Ability>(), 'list', target, { id });
  return opens && target.path ? <Link to={recordPath(target, id)}>{text}</Link> : text;
}

const plain = (_: Field, text: string): ReactNode => text;
const unbroken = (_: Field, text: string): ReactNode => <span className="figure">{text}</span>;
const paragraphs = (_: Field, text: string): ReactNode => <span className="paragraphs">{text}</span>;

/** A choice is a badge if any of its options has a colour. */
function Choice({
  options,
  value,
  text,
}: {
  options: readonly string[];
  value: string;
  text: string;
}): ReactNode {
  return options.some(useToneOf()) ? <Badge value={value}>{text}</Badge> : text;
}

const DISPLAYS: ByKind<ReactNode, [text: string, value: unknown, source: string]> = {
  text: plain,
  longText: paragraphs,
  markdown: paragraphs,
  email: (_, text) => (
    <a href={`mailto:${text}`} title={text}>
      {text}
    </a>
  ),
  url: (_, text) => (
    <a href={text} title={text} target="_blank" rel="noopener noreferrer">
      {text}
    </a>
  ),
  phone: (_, text) => (
    <a className="figure" href={`tel:${text.replace(/[^\d+]/g, '')}`}>
      {text}
    </a>
  ),
  taxId: unbroken,
  iban: plain,
  postalCode: unbroken,
  time: unbroken,
  timestamp: unbroken,
  integer: unbroken,
  decimal: unbroken,
  money: unbroken,
  percent: unbroken,
  date: unbroken,
  boolean: plain,
  choice: ({ options }, text, value) => <Choice options={options} value={String(value)} text={text} />,
  reference: ({ to }, text, value) => <RecordLink to={to} id={Number(value)} text={text} />,
  file: (field, text, value, source) => (
    <FileLink field={field} path={`${source}/files/${Number(value)}`} text={text} />
  ),
  rows: plain,
  json: () => null,
};

export function FieldValue({ owner, name, field, record, source }: FieldValueProps): ReactNode {
  const text = formatValue(useReader(), owner, name, field, record);
  return isEmptyValue(record[name]) ? null : byKind(DISPLAYS, field, text, record[name], source);
}
