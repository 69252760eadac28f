package bike.shell

import bike.protocol.Kind._
import bike.protocol.Protocol.{LineBytes, LineWords}
import bike.protocol.Status._
import bike.protocol.{Field, JobHeader, Status}
import bike.shell.ShellSuite._

class MalformedJobTest extends ShellSuite {

  /** Runs each job beside a sound one. Only those that are `Ok` may reach a core. */
  private def expect(name: String, config: ShellConfig = Usual)(
      cases: Bench => Seq[(Job, Status)]
  ): Unit = test(name) {
    simulate(config) { bench =>
      for (((job, status), index) <- cases(bench).zipWithIndex) withClue(s"case $index: ") {
        val neighbour = bench.job(Invert)
        bench.started.clear()
        val results = bench.host.run(Seq(job, neighbour))
        assert(results.head.status == status)
        if (status == Ok) assertRan(Seq(job), results.init)
        else {
          assert(results.head.payload.isEmpty && results.head.cycles == 0)
          assert(results.head.tag == (if (status == BadChecksum) 0 else job.tag))
          assert(bench.started.size == 1)
        }
        assertRan(Seq(neighbour), results.tail)
      }
    }
  }

  private def claiming(job: Job, field: Field, value: BigInt) =
    job.copy(overridden = job.overridden + (field -> value))

  expect("a kind that is unknown or not on this board", Narrow) { bench =>
    val unknown = Seq(0, 7, 0x81, 0xff).map(claiming(bench.job(Invert), JobHeader.kind, _))
    (unknown ++ Seq(Decode, Keygen, Encaps, Decaps).map(bench.job(_))).map(_ -> BadKind)
  }

  expect("r at and past its limits") { bench =>
    Seq(5, 63, 65, 1001).map(bench.job(Invert, _) -> Ok) ++
      Seq(0, 3, 130, 1003, 0xffff).map(claiming(bench.job(Invert), JobHeader.r, _) -> BadRing)
  }

  expect("weights at and past their limits, where the kind uses them") { bench =>
    Seq(
      bench.job(Decaps, d = 1, t = 1) -> Ok,
      bench.job(Decaps, d = 20, t = 31) -> Ok,
      bench.job(Decaps, r = 5, d = 5, t = 10) -> Ok,
      bench.job(Keygen, d = 1, t = 0) -> Ok,
      bench.job(Encaps, d = 0xffff, t = 1) -> Ok,
      bench.job(Keygen, d = 0) -> BadWeight,
      bench.job(Decode, d = 21) -> BadWeight,
      bench.job(Keygen, r = 5, d = 6) -> BadWeight,
      bench.job(Multiply, t = 0) -> BadWeight,
      bench.job(Decaps, t = 32) -> BadWeight,
      bench.job(Encaps, r = 5, t = 11) -> BadWeight
    )
  }

  expect("a length that is not the kind's, or passes the slot") { bench =>
    val job = bench.job(Multiply)
    Seq(
      job.copy(editPayload = _.init) -> BadLength,
      job.copy(editPayload = _ :+ 0) -> BadLength,
      job.copy(editPayload = _ => Nil) -> BadLength,
      claiming(job, JobHeader.length, 2 * LineWords - JobHeader.words) -> BadChecksum,
      claiming(job, JobHeader.length, 0xffff) -> BadChecksum
    )
  }

  expect("positions at and past their bound, in every place") { bench =>
    val lists = Seq((bench.job(Multiply), 2 * 131), (bench.job(Decaps), 131))
    for {
      (job, bound) <- lists
      index <- job.operands.head.indices
      position <- Seq[BigInt](bound - 1, bound, BigInt(1) << 31)
    } yield job.withOperand(0, index, position) -> (if (position < bound) Ok else BadPosition)
  }

  expect("bits past the end of a section") { bench =>
    def lastWord(job: Job, section: Int, bit: Int) =
      job.withOperand(section, job.r / 64, BigInt(1) << bit)
    Seq(
      lastWord(bench.job(Invert), 0, 2) -> Ok,
      lastWord(bench.job(Invert), 0, 3) -> BadPadding,
      lastWord(bench.job(Encaps, r = 127), 1, 63) -> BadPadding,
      lastWord(bench.job(Decode), 1, 3) -> BadPadding,
      lastWord(bench.job(Decaps), 2, 7) -> Ok,
      lastWord(bench.job(Decaps, r = 121), 2, 63) -> Ok,
      lastWord(bench.job(Decaps), 2, 8) -> BadPadding,
      bench.job(Multiply).copy(editPayload = p => p.updated(2, p(2).setBit(63))) -> BadPadding
    )
  }

  expect("several faults give the lowest status") { bench =>
    val padding = bench.job(Multiply).withOperand(1, 2, 8)
    val position = padding.withOperand(0, 0, 999)
    val length = position.copy(editPayload = _ :+ 0)
    val weight = claiming(length, JobHeader.t, 0)
    val ring = claiming(weight, JobHeader.r, 4)
    val kind = claiming(ring, JobHeader.kind, 15)
    Seq(kind, ring, weight, length, position, padding).zip(Status.all.drop(2))
  }

  test("a result that just fits its slot, and one that does not") {
    simulate(Usual) { bench =>
      val jobs = Seq(bench.job(Invert, r = 319), bench.job(Invert, r = 321))
      val results = bench.host.runLoaded(0, bench.host.load(0, jobs).copy(resultLines = 1))
      assertRan(jobs.init, results.init)
      assert(results.last.status == BadLength)
    }
  }

  test("any one flipped bit is a bad checksum") {
    simulate(Usual) { bench =>
      val bytes = bench.job(Invert).bytes
      assert(bytes.size == LineBytes)
      val damaged = Seq.tabulate(8 * bytes.size) { bit =>
        Frames.toBytes(Frames.fromBytes(bytes).flipBit(bit), bytes.size)
      }
      bench.host.bus.stalls = 0
      for (jobs <- damaged.grouped(Usual.jobLines)) {
        bench.host.bus.write(0, jobs.flatten)
        assert(bench.host.runLoaded(0, Geometry(jobs.size, 1, 1)).forall(_.status == BadChecksum))
      }
      assert(bench.started.isEmpty)
    }
  }

  test("slots that cut a job into pieces echo none of it") {
    simulate(Usual) { bench =>
      val lines = bench.host.load(0, Seq(bench.job(Decaps, r = 1001))).jobLines
      val results = bench.host.runLoaded(0, Geometry(lines, 1, 1))
      assert(results == Seq.fill(lines)(Result(0, 0, BadChecksum, 0, Nil)))
    }
  }
}
