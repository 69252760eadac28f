package bike.hash

import bike._
import spinal.core.sim._

import scala.util.Random

class SamplerTest extends SimSuite {
  private lazy val compiled = compile(StateProbe.expose(new Sampler(maxN = 2 * 40973, maxK = 264)))
  private val MaxWord = BigInt(0xffffffffL)

  private class Driver(dut: Sampler, stalls: Double = 0) {
    private val traffic = new Traffic(dut.clockDomain, stalls)
    dut.io.cmd.valid #= false
    dut.io.random.valid #= false
    dut.io.draws.ready #= false
    dut.io.wipe #= false
    dut.clockDomain.waitSampling()

    /** Offers the 32-bit words in pairs while `body` runs. */
    def withStream[T](words: Seq[BigInt])(body: => T): T = {
      val pairs = words.grouped(2).map(Ring(64).fromWords(_, 32)).toSeq
      val source = fork(traffic.send(dut.io.random, pairs)(_ #= _))
      val result = body
      source.terminate()
      dut.io.random.valid #= false
      result
    }

    def request(n: Int, k: Int, fresh: Boolean): Unit = traffic.send(dut.io.cmd, Seq(())) {
      (cmd, _) =>
        cmd.n #= n
        cmd.k #= k
        cmd.fresh #= fresh
    }

    def draw(n: Int, k: Int, fresh: Boolean = true): Seq[Int] = {
      request(n, k, fresh)
      val (candidates, indices, lasts) = traffic
        .receive(dut.io.draws, k)(draw =>
          (draw.candidate.toInt, draw.index.toInt, draw.last.toBoolean)
        )
        .unzip3
      assert(indices == (0 until k).reverse)
      assert(lasts == indices.map(_ == 0))
      candidates
    }
  }

  private def simulate(body: Sampler => Unit): Unit = Simulation.run(compiled, 1000000)(body)

  private def randomWords(seed: Int, count: Int): Seq[BigInt] = {
    val source = new Random(seed)
    Seq.fill(count)(BigInt(32, source))
  }

  test("the first known answer's key is drawn from one stream") {
    val seed = "7c9935a0b07694aa0c6d10e4db6b1add2fd81a25ccb148032dcd739936737f2d"
    val stream = Reference.shake256(java.util.HexFormat.of.parseHex(seed).toSeq, 8 * 71)
    simulate { dut =>
      val driver = new Driver(dut)
      driver.withStream(stream.grouped(4).map(Reference.littleEndian).toSeq) {
        val h0 = driver.draw(12323, 71)
        val h1 = driver.draw(12323, 71, fresh = false)
        assert((h0(0), h0(1), h0(70), h1(0)) == ((925, 3084, 105, 6431)))
      }
    }
  }

  private val sizes =
    Seq(12323 -> 71, 24646 -> 134, 24659 -> 103, 49318 -> 199, 40973 -> 137, 81946 -> 264) ++
      Seq(1 -> 1, 5 -> 5, 65536 -> 3)

  test("draws match the specification under stalls, also across two commands") {
    simulate { dut =>
      val driver = new Driver(dut, stalls = 0.6)
      for ((n, k) <- sizes) {
        val words = randomWords(n, 3 * k)
        driver.withStream(words) {
          for ((part, index) <- words.grouped(k).zipWithIndex)
            assert(driver.draw(n, k, fresh = index == 0) == Reference.candidates(part, n))
        }
      }
    }
  }

  test("extreme words round as they should, in equal time") {
    simulate { dut =>
      val driver = new Driver(dut)
      for ((n, k) <- sizes) {
        // The least u that gives each offset, where one lost carry changes the result.
        val steps = (0 until k).reverse.map(i => ((BigInt(n - i - 1) << 32) + n - i - 1) / (n - i))
        val streams =
          Seq(Seq.fill(k)(BigInt(0)), Seq.fill(k)(MaxWord), steps, steps.map(u => (u - 1).max(0)))
        val cycles = streams.map { words =>
          val started = Simulation.cycle
          assert(driver.withStream(words)(driver.draw(n, k)) == Reference.candidates(words, n))
          Simulation.cycle - started
        }
        assert(cycles.distinct.size == 1 && cycles.head <= 4 * k + 6)
      }
    }
  }

  test("a wipe leaves nothing of the stream, though it is still offered") {
    simulate { dut =>
      val driver = new Driver(dut)
      def states(seed: Int) = driver.withStream(randomWords(seed, 20)) {
        driver.request(12323, 20, fresh = true)
        dut.clockDomain.waitSampling(15)
        val before = StateProbe.read(dut)
        dut.io.wipe #= true
        dut.clockDomain.waitSampling()
        dut.io.wipe #= false
        dut.clockDomain.waitSampling(5)
        (before, StateProbe.read(dut))
      }
      val (before, after) = Seq(1, 2).map(states).unzip
      assert(StateProbe.differences(before.head, before.last).nonEmpty)
      assert(StateProbe.differences(after.head, after.last).isEmpty)
    }
  }
}
