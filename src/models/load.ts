/** Opens a folder of ONNX graphs as a model. */
import { unsupportedGraph } from './failures';
import { CAUSAL_INPUTS, DECODER_INPUTS, ENCODER_INPUTS } from './feeds';
import { type ModelFolder, readConfig } from './folder';
import { type Graph, loadGraph, type Runtime } from './graph';
import {
  findDescriptions,
  findLayouts,
  type GraphFiles,
  readModelConfig,
  totalSize,
} from './layout';
import { OnnxModel } from './onnxModel';
import { generationFields } from './settings';
import type { LanguageModel } from './types';
import { loadVocabulary } from './vocabulary';

const LEAST_CACHE_BYTES = 8_000_000;

export async function loadOnnxModel(
  folder: ModelFolder,
  runtime: Runtime,
  options: { cacheBytes?: number; composesHangul?: boolean } = {},
): Promise<LanguageModel> {
  await findDescriptions(folder);
  const config = await readModelConfig(folder);
  const [layout] = await findLayouts(folder, config);
  const vocabulary = await loadVocabulary(folder, options.composesHangul);
  const generation = await readConfig(folder, 'generation_config.json');
  const { path } = layout.decoder[0];
  // A large model's tokens are large too, and dear to compute again.
  const { cacheBytes = Math.max(LEAST_CACHE_BYTES, totalSize(layout.decoder) / 4) } = options;

  const graphs: Graph[] = [];
  const load = async (files: GraphFiles, accepts: RegExp) => {
    graphs.unshift(await loadGraph(folder, files, runtime, accepts));
    return graphs[0];
  };
  try {
    const encoder = layout.encoder && (await load(layout.encoder, ENCODER_INPUTS));
    const accepts = encoder ? DECODER_INPUTS : CAUSAL_INPUTS;
    const first = await load(layout.decoder, accepts);
    const later = layout.decoderWithPast ? await load(layout.decoderWithPast, accepts) : first;
    if (!first.outputNames.includes('logits')) {
      throw unsupportedGraph(path, `outputs: ${first.outputNames.slice(0, 3).join(', ')}`);
    }
    const parts = { runtime, config, path, cacheBytes, encoder, first, later };
    return new OnnxModel(parts, vocabulary, generation ?? generationFields(config));
  } catch (error) {
    for (const graph of graphs) await graph.release();
    throw error;
  }
}
