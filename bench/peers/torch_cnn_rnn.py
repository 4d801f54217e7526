"""The CNN-RNN in PyTorch. Run alone, it times training on the given batches, with padded and with packed texts."""

import torch
from peer import reply, request, timed
from torch import nn
from torch.nn import functional as F
from torch.nn.utils import rnn


def matrix(tensor):
    return torch.tensor(tensor["values"]).reshape(-1, tensor["columns"])


class CnnRnn(nn.Module):
    def __init__(self, weights, architecture, packed=False):
        super().__init__()
        self.settings, self.packed = architecture, packed
        start = {name: matrix(tensor) for name, tensor in weights.items()}
        classes = architecture["classes"]
        self.embeddings = nn.Embedding.from_pretrained(start["text.embeddings"], freeze=False, sparse=True)
        self.lstm = nn.LSTM(self.embeddings.embedding_dim, len(start["text.recurrent.weights"]))
        self.lstm.weight_ih_l0.data = start["text.input.weights"].T.contiguous()
        self.lstm.weight_hh_l0.data = start["text.recurrent.weights"].T.contiguous()
        self.lstm.bias_ih_l0.data = start["text.input.bias"][0]
        self.lstm.bias_hh_l0.requires_grad_(False).zero_()
        for branch in ("visual", "text"):
            for layer, outputs in (("features", None), ("scores", classes)):
                weight = start[f"{branch}.{layer}.weights"][:, :outputs]
                dense = nn.Linear(*weight.shape)
                dense.weight.data = weight.T.contiguous()
                dense.bias.data = start[f"{branch}.{layer}.bias"][0, :outputs]
                self.add_module(f"{branch}_{layer}", dense)

    def summarise(self, embedded, lengths):
        if self.packed:
            states, _ = self.lstm(rnn.pack_padded_sequence(embedded, lengths, enforce_sorted=False))
            states, _ = rnn.pad_packed_sequence(states)
        else:
            states, _ = self.lstm(embedded)
        if self.settings["pooling"] == "last":
            return states[lengths - 1, torch.arange(len(lengths))]
        padding = torch.arange(len(states))[:, None] >= lengths
        return states.masked_fill(padding[..., None], -1).max(0).values

    def forward(self, vectors, words, lengths, labels):
        """The loss that is minimised, and the paper's Eq. 4."""
        settings = self.settings
        drop = lambda values: F.dropout(values, settings["dropout"])
        summary = self.summarise(drop(self.embeddings(words)), lengths)
        visual = self.visual_scores(drop(F.relu(self.visual_features(drop(vectors)))))
        text = self.text_scores(drop(F.relu(self.text_features(drop(summary)))))
        smoothed = lambda scores: F.cross_entropy(scores, labels, label_smoothing=settings["labelSmoothing"])
        share, joint = settings["branchLoss"], visual + text
        loss = (1 - share) * smoothed(joint) + share * (smoothed(visual) + smoothed(text))
        return loss, F.cross_entropy(joint.detach(), labels).item()


def as_tensors(batch):
    texts = [torch.tensor(words) for words in batch["texts"]]
    vectors = torch.tensor(batch["vectors"]).reshape(len(texts), -1)
    return vectors, rnn.pad_sequence(texts), torch.tensor([len(text) for text in texts]), torch.tensor(batch["labels"])


def train(model, batches, rate):
    dense = [each for each in model.parameters() if each.requires_grad and each is not model.embeddings.weight]
    optimisers = [torch.optim.Adam(dense, rate, fused=True), torch.optim.SparseAdam([model.embeddings.weight], rate)]
    losses = []
    for batch in batches:
        loss, plain = model(*batch)
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()
            optimiser.zero_grad()
        losses.append(plain)
    return losses


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    results = []
    for case in request():
        batches = [as_tensors(batch) for batch in case["batches"]]
        timings = {}
        for name, packed in (("padded", False), ("packed", True)):
            start = lambda: CnnRnn(case["weights"], case["architecture"], packed)
            train(start(), batches[:8], case["rate"])
            models = [start() for _ in range(case["repeats"])]
            timings[name], losses = timed(lambda: train(models.pop(), batches, case["rate"]), len(models))
        results.append({"timings": timings, "losses": losses})
    reply(results)
