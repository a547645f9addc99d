import { PictureOutlined } from '@ant-design/icons';
import { projects } from '@modules/projects';
import { addTo, type WebModule } from '@platform/web/module';
import { material } from '../resource';

export default {
  pages: { material: { list: () => import('./MaterialListPage'), show: () => import('./MaterialShowPage') } },
  additions: [addTo(projects, 'buttons', () => import('./SharePressKit'), material.path)],
  icons: { material: PictureOutlined },
} satisfies WebModule;
