package bike.shell

import bike.protocol.BankState._
import bike.protocol.Protocol.LineBytes
import bike.protocol.{Kind, Registers, Status}
import bike.shell.ShellSuite._

/** Batches, banks and their wiping, as the host sees them. */
class BatchTest extends ShellSuite {
  test("the model's checksum has the catalogued check value") {
    assert(Frames.checksum("123456789".getBytes.toSeq) == BigInt("b90956c775a41001", 16))
  }

  for (config <- Seq(Narrow, Usual, Wide))
    test(s"mixed batches overlap in both banks: ${config.busBits} bits, ${config.cores} cores") {
      simulate(config) { bench =>
        import bench.host
        for (_ <- 1 to 3) {
          val jobs = Seq.fill(2, 12)(bench.anyJob())
          val batches = Seq(0, 1).map(bank => host.start(bank, jobs(bank)))
          for (bank <- Seq(0, 1)) {
            assertRan(jobs(bank), host.results(bank, batches(bank)))
            assert(host.status(Registers.Status.overrun(bank)) == 0)
            host.acknowledge(bank)
          }
        }
        assert(bench.mostAtOnce == config.cores)
        assert(host.read(Registers.Jobs) == 72)
      }
    }

  test("batches start in the order of their doorbells") {
    simulate(Narrow) { bench =>
      bench.holdResults = true
      bench.host.start(1, Seq.fill(3)(bench.job(Kind.Invert)))
      bench.host.start(0, Seq.fill(2)(bench.job(Kind.Multiply)))
      bench.holdResults = false
      bench.host.await(0, Done)
      assert(bench.started == Seq.fill(3)(Kind.Invert) ++ Seq.fill(2)(Kind.Multiply))
    }
  }

  test("a batch may fill its bank, and stops at the first slot that does not fit") {
    simulate(Narrow) { bench =>
      import bench.host
      val lines = Narrow.jobLines
      val jobs = Seq.fill(lines)(bench.job(Kind.Invert))
      val expected = Seq(
        Geometry(lines, 1, 1) -> lines,
        Geometry(0, 1, 1) -> 0,
        Geometry(lines + 1, 1, 1) -> lines,
        Geometry(3, 1, lines / 2) -> 2,
        Geometry(1, lines + 1, 1) -> 0,
        Geometry(1, 0, 1) -> 0,
        Geometry(1, 1, 0) -> 0
      )
      host.bus.stalls = 0
      for ((batch, run) <- expected) {
        host.load(1, jobs.take(run + 1))
        bench.started.clear()
        host.ring(1, batch)
        host.await(1, Done)
        assert(bench.started.size == run)
        assert((host.status(Registers.Status.overrun(1)) == 1) == (run < batch.jobs))
        if (run > 0) assertRan(jobs.take(run), host.results(1, batch.copy(jobs = run)))
        host.acknowledge(1)
        assert(host.status(Registers.Status.overrun(1)) == 0)
      }
    }
  }

  test("jobs never read back, and results only while their bank is done") {
    simulate(Usual) { bench =>
      import bench.host
      def readsZero(address: Long) = host.bus.read(address, 4 * LineBytes).forall(_ == 0)
      val jobs = Seq(bench.job(Kind.Decaps))
      val batch = host.load(0, jobs)
      assert(readsZero(host.jobsAt(0)) && readsZero(host.resultsAt(0)))

      bench.holdWipes = true
      host.ring(0, batch)
      bench.pause(1000)
      assert(host.read(Registers.Jobs) == 1, "the result is in the bank")
      assert(host.state(0) == Busy, "the core has not wiped itself")
      assert(readsZero(host.jobsAt(0)) && readsZero(host.resultsAt(0)))

      bench.holdWipes = false
      assertRan(jobs, host.results(0, batch))
      val aliases = Seq(Usual.bankBytes.toLong, 1L << 22, 1L << 32, 1L << 62)
      assert(aliases.forall(offset => readsZero(host.resultsAt(0) + offset)))
      assert(readsZero(host.jobsAt(0)) && readsZero(host.resultsAt(1)))

      host.write(Registers.Acknowledge, 0)
      assert(readsZero(host.resultsAt(0)))
    }
  }

  test("writes land only in the jobs of an idle bank") {
    simulate(Narrow) { bench =>
      import bench.host
      def scribble(address: Long) = host.bus.write(address, Seq.fill(4 * LineBytes)(0x5a.toByte))
      val jobs = Seq.fill(4)(bench.job(Kind.Invert))
      val batch = host.load(0, jobs)
      Seq(Narrow.bankBytes.toLong, host.resultsAt(0), host.jobsAt(1), 1L << 32).foreach(scribble)
      bench.holdResults = true
      host.ring(0, batch)
      scribble(host.jobsAt(0))
      bench.holdResults = false
      host.await(0, Done)
      scribble(host.resultsAt(0))
      assertRan(jobs, host.results(0, batch))
    }
  }

  test("a busy bank ignores doorbells and acknowledgements, and a done bank doorbells") {
    simulate(Narrow) { bench =>
      import bench.host
      val jobs = Seq.fill(2)(bench.job(Kind.Multiply))
      bench.holdResults = true
      val batch = host.start(0, jobs)
      host.ring(0, batch)
      host.write(Registers.Acknowledge, 0)
      bench.holdResults = false
      host.await(0, Done)
      host.ring(0, batch)
      bench.pause(1000)
      assertRan(jobs, host.results(0, batch))
      assert(bench.started.size == 2)
    }
  }

  /** The bank's old jobs do not run again, and its old results do not show behind new ones. */
  private def assertWiped(bench: Bench, bank: Int, batch: Geometry): Unit = {
    val results = bench.host.runLoaded(bank, batch)
    assert(results == Seq.fill(batch.jobs)(Result(0, 0, Status.BadChecksum, 0, Nil)))
  }

  test("an acknowledgement wipes its bank, run or not, and leaves the other alone") {
    simulate(Usual) { bench =>
      import bench.host
      val jobs = Seq.fill(5)(bench.job(Kind.Decode, r = 1001))
      val batch = host.start(1, jobs)
      host.run(jobs)
      assertWiped(bench, 0, batch)
      host.load(0, jobs)
      host.acknowledge(0)
      assertWiped(bench, 0, batch)
      assertRan(jobs, host.results(1, batch))
    }
  }

  test("a bank that is left expires after the stated time, run or not, and a busy one does not") {
    simulate(Wide) { bench =>
      import bench.host
      val expiry = Wide.expiryCycles.toInt
      val jobs = Seq.fill(5)(bench.job(Kind.Decode, r = 1001))
      bench.holdResults = true
      val batch = host.start(0, jobs)
      bench.pause(2 * expiry)
      bench.holdResults = false
      host.await(0, Done)
      bench.pause(expiry - 1000)
      assertRan(jobs, host.results(0, batch))
      assert(host.state(0) == Done)
      bench.pause(1500)
      assert(host.state(0) == Idle)
      assertWiped(bench, 0, batch)

      // Each write begins the time anew.
      for (_ <- 1 to 3) {
        host.load(1, jobs.take(1))
        bench.pause(expiry - 1000)
      }
      assertRan(jobs.take(1), host.runLoaded(1, batch.copy(jobs = 1)))
      host.load(1, jobs)
      bench.pause(expiry + 500)
      assertWiped(bench, 1, batch)
    }
  }

  for (register <- Seq(Registers.Reset, Registers.Owner))
    test(s"writing ${register.name} at any moment wipes both banks, and the board goes on") {
      simulate(Usual) { bench =>
        import bench.host
        for (moment <- 0 until 600 by 41) {
          val jobs = Seq.fill(3)(bench.job(Kind.Encaps))
          host.load(1, jobs)
          val batch = host.start(0, jobs)
          bench.pause(moment + 1)
          host.write(register, moment + 1)
          assert(host.state(0) == Wiping)
          host.awaitReset()
          assert(host.state(0) == Idle && host.state(1) == Idle)
          Seq(0, 1).foreach(assertWiped(bench, _, batch))
          assertRan(jobs, host.run(jobs))
        }
      }
    }

  test("a reset frees a hung core, and lasts until the cores have wiped themselves") {
    simulate(Narrow) { bench =>
      import bench.host
      val jobs = Seq(bench.job(Kind.Invert))
      bench.holdResults = true
      host.start(0, jobs)
      bench.pause(100)
      bench.holdWipes = true
      host.write(Registers.Reset, 0)
      bench.pause(1000)
      assert(host.status(Registers.Status.resetting) == 1 && host.state(1) == Wiping)
      bench.holdResults = false
      bench.holdWipes = false
      host.awaitReset()
      assertRan(jobs, host.run(jobs))
    }
  }

  test("the same owner again changes nothing, and the status shows the owner") {
    simulate(Narrow) { bench =>
      import bench.host
      val owner = BigInt("ffffffff", 16)
      host.write(Registers.Owner, owner)
      host.awaitReset()
      val jobs = Seq(bench.job(Kind.Invert))
      val batch = host.start(0, jobs)
      host.write(Registers.Owner, owner)
      assertRan(jobs, host.results(0, batch))
      assert(host.read(Registers.Owner) == owner)
      assert(host.read(Registers.Status) == 0x7fff0002)
    }
  }
}
