import './directory.css';
import type { ReactNode } from 'react';
import type { ApiRecord } from '@platform/domain/resource';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { Avatar } from '@platform/web/layout/Avatar';
import { directory } from '../resource';

export type Member = ApiRecord<typeof directory>;

export function MemberAvatar({ member, size }: { member: Member; size: number }): ReactNode {
  const path = member.pictureId ? `${sourceOf(directory.name, member)}/files/${member.pictureId}` : undefined;
  return <Avatar name={member.label} path={path} size={size} />;
}
