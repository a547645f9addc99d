import './directory.css';
import type { ReactNode } from 'react';
import type { ApiRecord } from '@domain/resource';
import { directory } from '@domain/resources/network/directory';
import { sourceOf } from '@web/crud/show/FieldValue';
import { Avatar } from '@web/layout/Avatar';

export type Member = ApiRecord<typeof directory>;

export function MemberAvatar({ member, size }: { member: Member; size: number }): ReactNode {
  const path = member.pictureId ? `${sourceOf(directory.name, member)}/files/${member.pictureId}` : undefined;
  return <Avatar name={member.label} path={path} size={size} />;
}
