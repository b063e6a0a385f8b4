"""The tuned encoder at run time: ONNX Runtime for its layers, NumPy for its heads."""
