package bike.kem

import scala.util.Random

import bike.fabric.Fabric
import bike.inverter.DivstepConfig
import bike.kem.RandomJobs._
import bike.protocol.Kind
import bike.{Influence, LongSweep, SimSuite, Simulation, StateProbe}
import org.scalatest.Tag
import spinal.core.sim._

class KemCoreTest extends SimSuite {

  /** One configuration, which is built when its first test runs. */
  private final class Subject(name: String, val config: KemConfig, tags: Tag*) {
    private lazy val compiled = compile(StateProbe.expose(PassMonitor.expose(new KemCore(config))))

    def check(claim: String, moreTags: Tag*)(body: KemCore => Unit): Unit =
      test(s"$name: $claim", (tags ++ moreTags).distinct: _*) {
        Simulation.run(compiled, maxCycles = 50000000L)(body)
      }

    /** These parameters in each version that the core has. */
    def versions(bike: Bike): Seq[Bike] = bike +: Option.when(config.withV52)(inV52(bike)).toSeq

    def versionsAt(level: Int): Seq[(String, Bike)] =
      Seq("v5.1" -> Bike.byLevel(level)) ++ Option.when(config.withV52)(
        "v5.2" -> Bike.v52ByLevel(level)
      )
  }

  private val everyLevel = new Subject(
    "one build for all levels",
    KemConfig(
      Parameters.Level5,
      lanes = 18,
      DivstepConfig.small(Parameters.Level5.r, Fabric.Portable),
      withV52 = true
    )
  )
  onSmallRings(everyLevel)
  wipes(everyLevel)
  exchanges(everyLevel, level = 1)
  onEdgeVectors(everyLevel, level = 1)
  for (level <- Seq(3, 5)) {
    exchanges(everyLevel, level)
    onEdgeVectors(everyLevel, level, LongSweep)
  }

  for (
    (name, config) <- Seq(
      "kem-small" -> KemConfig.small(Parameters.Level1),
      "kem" -> KemConfig.medium(Parameters.Level1),
      "kem-large" -> KemConfig.large(Parameters.Level1)
    )
  ) {
    val subject = new Subject(name, config, LongSweep)
    onSmallRings(subject)
    wipes(subject)
    exchanges(subject, level = 1)
    onEdgeVectors(subject, level = 1)
  }

  test("no path leads from an operand to a handshake, so none can change the timing") {
    val config = KemConfig.medium(Parameters.Level5).copy(withV52 = true)
    val ports = Influence.elaborate(config.build()).io.head
    val secret = ports.operands.word
    assert(Influence.reaches(secret, ports.results.payload))
    assert(!Influence.reaches(secret, ports.job.ready, ports.operands.ready, ports.results.valid))
  }

  test("the model gives the first known answer's values") {
    def number(hex: String) = BigInt(hex.grouped(2).toSeq.reverse.mkString, 16)
    val seed = number("7c9935a0b07694aa0c6d10e4db6b1add2fd81a25ccb148032dcd739936737f2d")
    val (key, _) = Bike.Level1.keygen(seed, sigma = 0)
    assert((key.h0(70), key.h0(69), key.h0(0), key.h1(70)) == ((925, 3084, 105, 6431)))

    val m = number("eb4a7c66ef4eba2ddb38c88d8bc706b1d639002198172a7b1942eca8f6c001ba")
    val (e0, e1) = Bike.Level1.functionH(m, mu = 0)
    val expected = number("99d3f65fafe4264e3b0e0987456a0f4f738a72f12d0096f93eeb3e5880c42210")
    assert(Bike.Level1.functionL(e0, e1) == expected)
  }

  test("the toy ring accepts an honest ciphertext, so the tests on it see both outcomes") {
    for (bike <- Seq(toy, inV52(toy))) {
      val Seq(encaps, decaps) = everyKind(bike, seed = 5).takeRight(2): @unchecked
      assert(encaps.results.endsWith(decaps.results))
    }
  }

  test("a step that the datapath cannot run is refused") {
    import Step._
    def reason(move: => Move) = intercept[IllegalArgumentException](move).getMessage
    assert(reason((Operand + Digest).to(C1)).contains("more than one source"))
    assert(reason((Message + C1).to(Result)).contains("reads one bank twice"))
    assert(reason(Operand.to(Guess(0), Guess(1))).contains("writes one bank twice"))
    assert(reason(Operand.to(C0, Result)).contains("not alone"))
    assert(reason(Times(H0, SlotA).to(Result)).contains("stall a unit"))
    assert(reason(Times(H0, SlotA).to(SlotA)).contains("overwrites the slot"))
  }

  private def onSmallRings(subject: Subject): Unit = {
    // Rings that end at either end of a word or a byte; weights at their least and their most,
    // where most draws are duplicates; thresholds below the gray margin.
    val odd = Seq(
      Bike(Parameters(129, 1, 1), slope = 0, offset = 0),
      Bike(Parameters(131, 71, 134), slope = (1L << 26) - 1, offset = 36L << 32),
      Bike(Parameters(191, 3, 17), slope = 1L << 25, offset = 1L << 31),
      Bike(Parameters(193, 19, 18), slope = 1L << 20, offset = 12L << 32),
      Bike(Parameters(263, 37, 2), slope = 12345678, offset = 23L << 32)
    )

    subject.check("every kind of job agrees with the model on small rings, in equal time") { dut =>
      val bench = new KemBench(dut)
      for (bike <- (toy +: odd).flatMap(subject.versions)) {
        val timings = (1 to 3).map(everyKind(bike, _).map(bench.check(_)))
        assert(timings.distinct.size == 1, s"at ${bike.parameters}")
      }
    }

    subject.check("a threshold past the counters' range flips nothing") { dut =>
      // At a syndrome of all ones this gives 256, whose low bits would flip everything.
      val bike = Bike(Parameters(12323, 5, 5), slope = (1L << 26) - 1, offset = (1L << 38) - 1)
      val key = randomKey(bike, new Random(1))
      new KemBench(dut).check(new Jobs(bike).decode(key, bike.ring.ones, (0, 0)))
    }

    subject.check("every kind of job is right under back-pressure") { dut =>
      val bench = new KemBench(dut, stalls = 0.7)
      subject.versions(toy).flatMap(everyKind(_, seed = 4)).foreach(bench.check(_))
    }
  }

  private def exchanges(subject: Subject, level: Int, tags: Tag*): Unit =
    subject.check(s"keygen, encaps and decaps agree with the model at level $level", tags: _*) {
      dut =>
        val source = new Random(level)
        // The key generation of v5.2 is no job of the core's.
        for ((_, bike) <- subject.versionsAt(level)) {
          val jobs = new Jobs(bike).exchange(() => BigInt(256, source), sureToDecode = true)
          jobs.drop(bike.margin.size).foreach(new KemBench(dut).check(_))
        }
    }

  private def onEdgeVectors(subject: Subject, level: Int, tags: Tag*): Unit =
    for ((version, bike) <- subject.versionsAt(level))
      subject.check(
        s"level $level's edge vectors of $version pass exactly, all in one time",
        tags: _*
      ) { dut =>
        val jobs = new Jobs(bike)
        val bench = new KemBench(dut)
        val monitor = new PassMonitor(dut)
        val vectors = EdgeVectors.of(bike, level)
        assert(vectors.map(_.accepted).distinct.size == 2 && vectors.map(_.key).distinct.size > 1)

        val timings = vectors.map { vector =>
          val job = jobs.decaps(vector.key, vector.ciphertext, vector.secret)
          val timing = bench.check(job, vector.description)
          val passes = monitor.take()
          for ((expected, _) <- vector.decoding) assert(passes == expected, vector.description)
          timing
        }
        assert(timings.distinct.size == 1)

        // The weak keys are the ones whose decodings fail, or succeed late.
        for {
          vector <- vectors.filter(_.description.contains("weak key"))
          (_, decodedL) <- vector.decoding
        } {
          val (words, _) = bench.run(jobs.decode(vector.key, vector.ciphertext.c0, (0, 0)))
          val halves = words.grouped(words.size / 2).map(bike.ring.fromWords(_, 64)).toSeq
          assert(bike.functionL(halves(0), halves(1)) == decodedL, vector.description)
        }
      }

  /** Two runs on different secrets must leave every register and memory the same. */
  private def wipes(subject: Subject): Unit = {
    val pairs = subject.versions(toy).flatMap { bike =>
      val pairs = everyKind(bike, seed = 5).zip(everyKind(bike, seed = 6))
      pairs.filter(_._1.kind.isV52 == bike.margin.nonEmpty)
    }
    val acceptedAndRejected =
      Seq(Kind.Decaps, Kind.DecapsV5_2).filter(subject.config.kinds).map { kind =>
        val decapsulations = pairs.filter(_._1.kind == kind)
        (decapsulations.last._1, decapsulations.head._2)
      }

    def differences(dut: KemCore, bench: KemBench, pair: (Job, Job))(use: Job => Unit) = {
      val states = Seq(pair._1, pair._2).map { job =>
        use(job)
        val state = StateProbe.read(dut)
        if (!dut.io.head.job.ready.toBoolean) bench.reset()
        state
      }
      StateProbe.differences(states(0), states(1))
    }

    subject.check("nothing of a job is left when the core is ready again") { dut =>
      val bench = new KemBench(dut)
      for (pair <- pairs ++ acceptedAndRejected) {
        assert(differences(dut, bench, pair)(bench.load).nonEmpty, "the probe must see a job")
        assert(differences(dut, bench, pair)(bench.check(_)).isEmpty, s"after ${pair._1.kind}")
      }
    }

    subject.check("the wipe reaches the end of the longest ring") { dut =>
      val bench = new KemBench(dut)
      val longest = Bike.byLevel.values.find(_.parameters == subject.config.largest).get
      val pair = (randomDecaps(longest, new Random(7)), randomDecaps(longest, new Random(8)))
      assert(differences(dut, bench, pair)(bench.run).isEmpty)
      val afterReset = differences(dut, bench, pair) { job =>
        bench.load(job)
        dut.clockDomain.waitSamplingWhere(dut.io.head.results.valid.toBoolean)
        bench.reset()
      }
      assert(afterReset.isEmpty)
    }

    subject.check("nothing of a job is left after a reset in its middle") { dut =>
      val bench = new KemBench(dut)
      for (pair <- pairs) {
        val cycles = bench.check(pair._1).cycles.toInt
        for (delay <- Seq(0, cycles / 10, cycles / 2, cycles * 9 / 10, cycles - 30, cycles + 2)) {
          val remains = differences(dut, bench, pair) { job =>
            bench.load(job)
            dut.clockDomain.waitSampling(delay max 0)
            bench.reset()
          }
          assert(remains.isEmpty, s"$delay cycles into ${pair._1.kind}")
        }
        bench.check(pair._2)
      }
    }
  }
}
