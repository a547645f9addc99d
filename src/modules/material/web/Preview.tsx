import {
  FileImageOutlined,
  FileTextOutlined,
  LayoutOutlined,
  PlayCircleOutlined,
  SlidersOutlined,
} from '@ant-design/icons';
import type { ComponentType, ReactNode } from 'react';
import { Cover } from '@modules/publishing/web';
import type { ApiRecord } from '@platform/domain/resource';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { material } from '../resource';

export type Piece = ApiRecord<typeof material>;

const ICONS: Record<Piece['materialType'], ComponentType> = {
  photo: FileImageOutlined,
  poster: FileImageOutlined,
  logo: FileImageOutlined,
  biography: FileTextOutlined,
  video_link: PlayCircleOutlined,
  rider: SlidersOutlined,
  stage_plot: LayoutOutlined,
};

/** The picture, or else the icon of its type. Only a photo's thumbnail may be cropped. */
export function Preview({ piece, large }: { piece: Piece; large?: boolean }): ReactNode {
  const Icon = ICONS[piece.materialType];
  return (
    <Cover
      path={piece.hasPreview ? `${sourceOf(material.name, piece)}/files/${piece.fileId}` : undefined}
      width={large ? 1400 : undefined}
      whole={large || piece.materialType !== 'photo'}
      alt={large ? piece.title : ''}
    >
      <Icon aria-hidden />
    </Cover>
  );
}
