import { useCustom, type HttpError } from '@refinedev/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Markdown, type LinkProps } from '@platform/web/layout/Markdown';
import { GUIDES_URL, type Guide } from '../domain/guide';

export const useGuide = (name: string): UseQueryResult<{ data: Guide }, HttpError> =>
  useCustom<Guide>({ url: `${GUIDES_URL}/${encodeURIComponent(name)}`, method: 'get' }).query;

const PageLink = ({ href = '', children }: LinkProps): ReactNode => <Link to={href}>{children}</Link>;

export const GuideBody = ({ guide }: { guide: Guide }): ReactNode => (
  <Markdown link={PageLink}>{guide.body}</Markdown>
);
