import {
  AppstoreOutlined,
  EuroOutlined,
  FileOutlined,
  GlobalOutlined,
  SafetyOutlined,
  SoundOutlined,
  ToolOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useRuntime } from '../runtime';

const AREA_ICONS: Record<string, typeof FileOutlined> = {
  modules: AppstoreOutlined,
  bills: EuroOutlined,
  network: GlobalOutlined,
  production: ToolOutlined,
  promotion: SoundOutlined,
  security: SafetyOutlined,
};

/** The icon of a menu entry. One that has none of its own gets a sheet of paper. */
export function MenuIcon({ name }: { name: string }): ReactNode {
  const owner = useRuntime().modules.find(({ icons }) => icons?.[name]);
  const Icon = owner?.icons?.[name] ?? AREA_ICONS[name] ?? FileOutlined;
  return <Icon aria-hidden />;
}
