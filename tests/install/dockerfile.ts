// Carries out a Dockerfile without Docker. Each stage gets a folder that stands for its "/", and
// this machine's Node stands for the base image. Anything that is not understood here throws.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

export const isRoot = process.getuid() === 0;

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .replaceAll('\\\n', ' ')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));

/** Copies what .dockerignore lets through. It must ignore everything, and then name exceptions. */
function copyContext(context) {
  const [first, ...exceptions] = linesOf('.dockerignore');
  if (first !== '*' || !exceptions.every((line) => /^![\w.-]+$/.test(line)))
    throw new Error('.dockerignore has a pattern that this test cannot follow.');
  for (const name of exceptions.map((line) => line.slice(1)))
    cpSync(name, join(context, name), { recursive: true });
}

function copy(from, to) {
  const target = statSync(from).isDirectory() ? to : join(to, basename(from));
  cpSync(from, target, { recursive: true, verbatimSymlinks: true });
}

function newStage(root, env) {
  return {
    env: { ...env },
    workdir: '/',
    /** Where a path of the image is on this machine. */
    pathOf(path) {
      return join(root, resolve(this.workdir, path));
    },
    /** A command's words, with each absolute path moved into the stage's folder. */
    localised(words) {
      return words.map((word) => (word.startsWith('/') ? this.pathOf(word) : word));
    }
  };
}

/** Builds in `folder`, and returns the last stage. */
export function buildImage(folder, env) {
  const context = join(folder, 'context');
  const stages = new Map();
  let stage;
  copyContext(context);

  const instructions = {
    FROM(text) {
      const [, name = 'image'] = /^node:\S+(?: AS (\w+))?$/.exec(text);
      stage = newStage(join(folder, name), env);
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.workdir = path;
      mkdirSync(stage.pathOf('.'), { recursive: true });
    },
    COPY(text) {
      const [, from, paths] = /^(?:--from=(\w+) )?(.*)$/.exec(text);
      const sources = paths.split(' ');
      const target = stage.pathOf(sources.pop());
      for (const source of sources)
        copy(from ? stages.get(from).pathOf(source) : join(context, source), target);
    },
    RUN(text) {
      // Only root can give a file to another user.
      const command = isRoot ? text : text.replace(/chown \S+/, `chown ${process.getuid()}`);
      const words = stage.localised(command.split(' '));
      execFileSync('sh', ['-c', words.join(' ')], {
        cwd: stage.pathOf('.'),
        env: stage.env,
        stdio: 'pipe'
      });
    },
    ENV: (text) => Object.assign(stage.env, Object.fromEntries([text.split('=')])),
    USER: (text) => ([stage.uid, stage.gid] = text.split(':').map(Number)),
    VOLUME: (path) => (stage.volume = path),
    EXPOSE: (port) => (stage.exposedPort = port),
    // Parsing these as JSON also proves that no shell would stand between Docker and Node.
    HEALTHCHECK: (text) => (stage.healthCheck = JSON.parse(text.split(' CMD ')[1])),
    ENTRYPOINT: (text) => (stage.entryPoint = JSON.parse(text))
  };
  for (const line of linesOf('Dockerfile')) {
    const [, name, text] = /^(\w+) (.*)$/.exec(line);
    if (!instructions[name]) throw new Error(`This test cannot carry out ${name}.`);
    instructions[name](text);
  }
  return stage;
}
