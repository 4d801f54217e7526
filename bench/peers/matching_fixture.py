"""PyTorch's gradients and scikit-learn's scores for the matching tests."""

import numpy
import torch
from peer import reply, request
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC
from torch.nn import functional as F
from torch_cnn_rnn import CnnRnn, as_tensors, train


def network(case):
    batches = [as_tensors(batch) for batch in case["batches"]]
    model = CnnRnn(case["weights"], case["architecture"])
    model(*batches[0])[0].backward()
    gradients = {
        "text.embeddings": model.embeddings.weight.grad.to_dense(),
        "text.input.weights": model.lstm.weight_ih_l0.grad.T,
        "text.input.bias": model.lstm.bias_ih_l0.grad,
        "text.recurrent.weights": model.lstm.weight_hh_l0.grad.T,
    }
    for name, layer in model.named_children():
        if isinstance(layer, torch.nn.Linear):
            name = name.replace("_", ".")
            gradients |= {f"{name}.weights": layer.weight.grad.T, f"{name}.bias": layer.bias.grad}
    losses = train(CnnRnn(case["weights"], case["architecture"]), batches, case["rate"])
    return {"gradients": {name: each.flatten() for name, each in gradients.items()}, "losses": losses}


def block(case):
    layers = {}
    for name, layer in case["block"].items():
        weights = torch.tensor(layer["weights"]).reshape(layer["outputs"], layer["inputs"], layer["size"], -1)
        layers[name] = weights.requires_grad_(), torch.tensor(layer["bias"]).requires_grad_()
    convolve = lambda name, values: F.conv2d(values, *layers[name], padding="same")
    maps = torch.tensor(numpy.stack(case["maps"])).reshape(len(case["maps"]), 7, 7, -1).permute(0, 3, 1, 2)
    inner = F.relu(convolve("spatial", F.relu(convolve("reduce", maps))))
    pooled = F.relu(maps + convolve("expand", inner)).mean((2, 3))
    pooled.backward(torch.tensor(case["toPooled"]).reshape(pooled.shape))
    gradients = {}
    for name, (weights, bias) in layers.items():
        gradients |= {f"{name}.weights": weights.grad.permute(2, 3, 1, 0).flatten(), f"{name}.bias": bias.grad}
    return {"pooled": pooled.detach().flatten(), "gradients": gradients}


def traditional(case):
    known, labels, weights = len(case["labels"]), case["labels"], case["weights"]
    rows = TfidfVectorizer(analyzer=list).fit(case["texts"][:known]).transform(case["texts"])
    svm = LinearSVC(fit_intercept=False, tol=1e-8).fit(rows[:known], labels, weights)
    bayes = MultinomialNB(alpha=0.3).fit(rows[:known], labels, weights)
    return {"svm": svm.decision_function(rows[known:]).ravel(), "bayes": bayes.predict_proba(rows[known:]).ravel()}


cases = request()
reply(
    {
        "networks": [network(case) for case in cases["networks"]],
        "block": block(cases["block"]),
        "traditional": traditional(cases["traditional"]),
    }
)
