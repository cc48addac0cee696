"""Writes a SmolLM2 model from Hugging Face as 8-bit GGUF: convert.py REPOSITORY FILE.

conda-forge's llama.cpp has no converter. This one knows only the Llama layout, in BF16.
"""

import json
import struct
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import hf_hub_download


def fetch(repository: str, name: str) -> bytes:
    return Path(hf_hub_download(repository, name, cache_dir="hub")).read_bytes()


def add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def add_tokenizer(writer: gguf.GGUFWriter, tokenizer: dict[str, Any]) -> None:
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_add_bos_token(False)


def add_tensors(writer: gguf.GGUFWriter, safetensors: bytes, config: dict[str, Any]) -> None:
    (header_size,) = struct.unpack_from("<Q", safetensors)
    header = json.loads(safetensors[8 : 8 + header_size])
    header.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotary_heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for name, layout in header.items():
        target = names.get_name(name, try_suffixes=(".weight",))
        if target is None or layout["dtype"] != "BF16":
            sys.exit(f"{name} is not a BF16 tensor of the Llama layout")
        start, end = layout["data_offsets"]
        bits = np.frombuffer(safetensors, "<u2", (end - start) // 2, 8 + header_size + start)
        tensor = (bits.astype(np.uint32) << 16).view(np.float32).reshape(layout["shape"])
        if heads := rotary_heads.get(name.split(".")[-2]):
            # llama.cpp wants the rotary halves as interleaved pairs.
            tensor = tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        if tensor.ndim == 2:
            eight_bit = gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(target, gguf.quants.quantize(tensor, eight_bit), raw_dtype=eight_bit)
        else:
            writer.add_tensor(target, tensor)


def convert(repository: str, file: Path) -> None:
    draft = file.with_suffix(".part")
    config = json.loads(fetch(repository, "config.json"))
    writer = gguf.GGUFWriter(draft, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_chat_template(json.loads(fetch(repository, "tokenizer_config.json"))["chat_template"])
    add_shape(writer, config)
    add_tokenizer(writer, json.loads(fetch(repository, "tokenizer.json")))
    add_tensors(writer, fetch(repository, "model.safetensors"), config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    draft.replace(file)


if __name__ == "__main__":
    convert(sys.argv[1], Path(sys.argv[2]))
