"""Where the well-known providers are. Model ids, windows and prices change too often to be listed."""

from dataclasses import dataclass

from harness.keys import OPENAI_URL
from harness.profile import Api


@dataclass(frozen=True)
class Preset:
    id: str
    label: str
    base_url: str
    advice: str
    api: Api = "chat"


PRESETS = (
    Preset("openai", "OpenAI", OPENAI_URL, "Get a key at platform.openai.com.", api="responses"),
    Preset("deepseek", "DeepSeek", "https://api.deepseek.com/v1", "Get a key at platform.deepseek.com."),
    Preset(
        "qwen",
        "Qwen",
        "https://dashscope-intl.aliyuncs.com/compatible-mode/v1",
        "Get a key in Alibaba Cloud Model Studio. For a key from mainland China, remove -intl from the endpoint.",
    ),
    Preset(
        "glm",
        "GLM",
        "https://api.z.ai/api/paas/v4",
        "Get a key at z.ai. For a key from mainland China, the host is open.bigmodel.cn.",
    ),
    Preset(
        "kimi",
        "Kimi",
        "https://api.moonshot.ai/v1",
        "Get a key at platform.moonshot.ai. For a key from mainland China, the host is api.moonshot.cn.",
    ),
    Preset(
        "gemini",
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "Get a key at aistudio.google.com.",
    ),
    Preset("openrouter", "OpenRouter", "https://openrouter.ai/api/v1", "Get a key at openrouter.ai/keys."),
    Preset(
        "ollama",
        "Ollama",
        "http://127.0.0.1:11434/v1",
        "No key is needed. Start it with OLLAMA_CONTEXT_LENGTH set to the context window, or it cuts long prompts.",
    ),
    Preset(
        "vllm",
        "vLLM",
        "http://127.0.0.1:8001/v1",
        "Start it with --port 8001 (Society uses 8000), --enable-auto-tool-choice and the model's --tool-call-parser.",
    ),
    Preset(
        "llama-cpp",
        "llama.cpp",
        "http://127.0.0.1:8080/v1",
        "No key is needed. Start llama-server with --jinja, and with -c set to the context window.",
    ),
)
