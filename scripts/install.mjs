// Installs the locked packages if any is missing or outdated, so that each npm script works on a fresh clone.
import { execSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';

const NPM_CI = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
const STAGE = '.install';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const remove = (folder) => rmSync(folder, { recursive: true, force: true });

const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(`${folder}/package.json`) && readJson(`${folder}/package.json`).version === version);

/**
 * The lockfile names no registry, so npm would read every package's whole history to find one file.
 * A copy that says where your registry usually keeps each halves the time. Hashes are checked as ever.
 */
function installByAddress(lock) {
  const registry = String(execSync('npm config get registry')).trim().replace(/\/$/, '');
  for (const [folder, entry] of Object.entries(lock.packages)) {
    if (!folder) continue;
    const name = entry.name ?? folder.split('node_modules/').at(-1);
    entry.resolved ??= `${registry}/${name}/-/${name.split('/').at(-1)}-${entry.version}.tgz`;
  }
  mkdirSync(STAGE, { recursive: true });
  for (const file of ['package.json', '.npmrc'].filter(existsSync))
    cpSync(file, `${STAGE}/${file}`);
  writeFileSync(`${STAGE}/package-lock.json`, JSON.stringify(lock));
  execSync(`${NPM_CI} --prefix ${STAGE}`, { stdio: 'inherit' });
  remove('node_modules');
  renameSync(`${STAGE}/node_modules`, 'node_modules');
}

const lock = readJson('package-lock.json');
if (!Object.entries(lock.packages).every(isInstalled)) {
  console.log('Installing packages with npm ci…');
  try {
    installByAddress(lock);
  } catch {
    console.log('Trying again, and asking the registry where each package is…');
    execSync(NPM_CI, { stdio: 'inherit' });
  } finally {
    remove(STAGE);
  }
}
