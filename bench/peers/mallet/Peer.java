// MALLET's LDA on one thread, with fixed priors. Arguments come in threes: corpus file, topics, sweeps.
import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.types.*;
import java.lang.management.ManagementFactory;
import java.nio.file.*;
import java.util.*;
import java.util.logging.Level;

public class Peer {
  public static void main(String[] words) throws Exception {
    ParallelTopicModel.logger.setLevel(Level.OFF);
    fit(words[0], Integer.parseInt(words[1]), 20); // Lets the JIT compiler warm up.
    List<String> results = new ArrayList<>();
    for (int at = 0; at < words.length; at += 3) {
      results.add(fit(words[at], Integer.parseInt(words[at + 1]), Integer.parseInt(words[at + 2])));
    }
    System.out.println(results);
  }

  /** With one thread, MALLET samples on the caller's. */
  static long cpuNanoseconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  static String fit(String file, int topics, int sweeps) throws Exception {
    Alphabet vocabulary = new Alphabet();
    InstanceList documents = new InstanceList(vocabulary, null);
    for (String line : Files.readAllLines(Path.of(file))) {
      FeatureSequence tags = new FeatureSequence(vocabulary);
      for (String tag : line.split(" ")) tags.add(tag);
      documents.add(new Instance(tags, null, null, null));
    }
    ParallelTopicModel model = new ParallelTopicModel(topics, 50, 0.01);
    model.setRandomSeed(1);
    model.setNumThreads(1);
    model.setOptimizeInterval(0);
    model.setTopicDisplay(0, 0);
    model.printLogLikelihood = false;
    model.setNumIterations(sweeps);
    model.addInstances(documents);
    long began = cpuNanoseconds();
    model.estimate();
    double seconds = (cpuNanoseconds() - began) / 1e9;
    return "{\"seconds\":" + seconds + ",\"tokens\":" + model.totalTokens
        + ",\"logLikelihood\":" + model.modelLogLikelihood() / model.totalTokens + "}";
  }
}
