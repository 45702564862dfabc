// wuchale's transformers, with the few changes that this app needs. docs/architecture.md lists them.
import type { AST } from 'svelte/compiler';
import type { HeuristicFunc, IndexTracker, Message } from 'wuchale';
import { pluralPattern, Transformer } from 'wuchale/adapter-vanilla';
// The package does not export its transformer, so its version is pinned.
import { SvelteTransformer } from '../../node_modules/@wuchale/svelte/dist/transformer.js';
import { CODE_ATTRIBUTES, CODE_CALLS, looksLikeText } from './looks-like-text.ts';

type Child = AST.Fragment['nodes'][number];

const NAME = '_text_';
const HEADER = `import { text as ${NAME} } from '$lib/device/catalogues.svelte';`;
const PATTERNS = [{ ...pluralPattern, args: pluralPattern.args.slice(0, 2) }];
const USE = { wrapInit: () => NAME, wrapUse: () => NAME };
/** One reactive function serves every file, so nothing is set up in each. */
const RUNTIME = { initReactive: () => null, useReactive: false, plain: USE, reactive: USE };

const isBlank = (node: Child): boolean => node.type === 'Text' && !node.data.trim();

/** An icon, a field or a block before or after a sentence is not part of it. */
const isBesideSentence = (node: Child): boolean =>
  isBlank(node) ||
  node.type === 'Comment' ||
  !(node.type === 'Text' || node.type === 'ExpressionTag' || 'fragment' in node) ||
  ('fragment' in node && (node.type === 'KeyBlock' || node.fragment.nodes.length === 0));

class ComponentTransformer extends SvelteTransformer {
  visitFragment = ({ nodes }: AST.Fragment): Message[] => {
    const visit = (children: Child[]): Message[] =>
      this.mixedVisitor.visit({
        children,
        commentDirectives: this.commentDirectives,
        inCompoundText: this.inCompoundText,
        scope: 'markup',
        element: this.currentElement,
        // A sentence without elements stays one text node.
        useComponent: false
      } as Parameters<typeof this.mixedVisitor.visit>[0]);
    const hasDirective = nodes.some((node) => node.type === 'Comment' && /@wc-/.test(node.data));
    const start = nodes.findIndex((node) => !isBesideSentence(node));
    if (this.inCompoundText || hasDirective || start < 0) return visit(nodes);
    const end = nodes.findLastIndex((node) => !isBesideSentence(node)) + 1;
    const sentence = nodes.slice(start, end);
    const hasWords = sentence.some((node) => node.type === 'Text' && !isBlank(node));
    if (!hasWords) return visit(nodes);
    const messages = [nodes.slice(0, start), sentence, nodes.slice(end)].flatMap(visit);
    // wuchale drops the spaces around a sentence that has values.
    const [first, last] = [nodes[start], nodes[end - 1]];
    if (start > 0 && first.type === 'Text' && /^\s/.test(first.data))
      this.mstr.appendLeft(first.start, ' ');
    if (end < nodes.length && last.type === 'Text' && /\s$/.test(last.data))
      this.mstr.appendRight(last.end, ' ');
    return messages;
  };

  constructor(...settings: ConstructorParameters<typeof SvelteTransformer>) {
    super(...settings);
    const { visitAttribute } = this;
    this.visitAttribute = (node) => (CODE_ATTRIBUTES.test(node.name) ? [] : visitAttribute(node));
  }

  visitDeclarationTag = this.visitConstTag;
  visitAttachTag = this.visitExpressionTag;
  visitSvelteElement = this.visitRegularElement as never;
}

export interface Transformed {
  messages: Message[];
  /** Missing if the file has no text. */
  code?: string;
}

/** Finds a file's messages, and puts a call with each one's number in its place. */
export async function transform(
  source: string,
  file: string,
  index: IndexTracker
): Promise<Transformed> {
  const isComponent = file.endsWith('.svelte');
  const isInModuleScript = (): boolean =>
    (transformer.runtimeCtx as { module?: boolean }).module === true;
  const isText: HeuristicFunc = ({ msgStr, details }) => {
    // What a module works out as it loads would be there before the language, and never change.
    const isOnce = details.funcName === undefined && (!isComponent || isInModuleScript());
    const isForDevelopers = CODE_CALLS.test(details.call ?? '');
    return !isOnce && !isForDevelopers && looksLikeText(msgStr[0], details) && 'message';
  };
  const names = { plain: NAME, reactive: NAME };
  const settings = [source, file, index, isText, PATTERNS, names, RUNTIME, () => null] as const;
  const transformer = isComponent
    ? new ComponentTransformer(...settings)
    : new Transformer(...settings);
  const { msgs, output } =
    transformer instanceof ComponentTransformer
      ? await transformer.transformSv()
      : transformer.transform();
  if (msgs.length === 0) return { messages: [] };
  const code = output(HEADER).code ?? '';
  // Its own component ships without the licence text that our notices need.
  const ours = code.includes('<W_tx_') ? "import W_tx_ from '$lib/ui/Sentence.svelte'" : '';
  return { messages: msgs, code: code.replace(/import W_tx_ from .*/, () => ours) };
}
