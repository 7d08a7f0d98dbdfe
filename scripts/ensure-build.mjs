import { ensureBuild } from './checks/built.mjs';

ensureBuild();
