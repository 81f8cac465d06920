"""How the emulator meets XLA: loops, batching, derivatives and tuning. Nothing here knows about Ascend."""
