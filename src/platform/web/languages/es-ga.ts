import 'dayjs/locale/gl.js';
import componentLocale from 'antd/locale/gl_ES.js';
import type { Texts } from '@platform/domain/texts';
import { assembleLanguage } from './assemble';

const files = import.meta.glob<Texts>('../../../../locales/es-ga/*.json', { eager: true, import: 'default' });

export const language = assembleLanguage(files, componentLocale);
