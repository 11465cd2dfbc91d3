"""Whisper tiny, in an environment of its own: prints what it hears in each .npy file at 16 kHz."""

import json
import sys

import numpy as np
import torch
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-tiny"

torch.set_num_threads(1)
processor = WhisperProcessor.from_pretrained(MODEL)
model = WhisperForConditionalGeneration.from_pretrained(MODEL)
heard = []
for path in sys.argv[1:]:
    features = processor(np.load(path), sampling_rate=16_000, return_tensors="pt").input_features
    tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=32)
    heard.append(processor.batch_decode(tokens, skip_special_tokens=True)[0])
print(json.dumps(heard))
